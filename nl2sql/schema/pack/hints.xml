<?xml version="1.0" encoding="UTF-8"?>
<!-- Words that suggest a field without naming it. They only widen retrieval; no answer rests on them.
     English words are matched from the start of a word, so "compensat" covers its forms. -->
<hints>
  <hint means="学历" words="博士|硕士|本科|大专|研究生|degree|education"/>
  <hint means="性别" words="男性|女性|男的|女的|gender"/>
  <hint means="姓名 名称" words="谁|名字|哪位|经理名|who"/>
  <hint means="任职" words="工作过|待了|在任|离任|就职|从业"/>
  <hint means="持仓 重仓 组合" words="持仓|持有|重仓|看好|portfolio"/>
  <hint means="债券简称" words="国债|转债|国开|金融债|企业债"/>
  <hint means="数量 个数" words="多少只|几只|多少个|总数"/>
  <hint means="收益率 回报率 增长率" words="收益|回报|业绩|return"/>
  <hint means="涨跌幅 收盘价" words="涨|跌|走势|溢价|increase|rise|rose|fell|gain|declin"/>
  <hint means="信息来源" words="年报|年度报告|季报|定报|公告书|招股书|annual report"/>
  <hint means="进程" words="成功|完成|终止|进展|success|complet"/>
  <hint means="停牌" words="正常交易|suspend|traded normally"/>
  <hint means="成立日期" words="成立|创立|设立|establish|founded"/>
  <hint means="退市 上市状态" words="退市|摘牌|delist"/>
  <hint means="报酬 薪酬" words="薪|工资|compensat|salar|remunerat"/>
  <hint means="员工人数 人员类别" words="退休|personnel|staff|employee|retire"/>
  <hint means="最高价" words="highest price|highest and lowest"/>
  <hint means="最低价" words="lowest price"/>
  <hint means="成交额" words="transaction amount|turnover|trading amount"/>
  <hint means="均价" words="average price|average transaction price"/>
  <hint means="新高" words="new high|record high|highs"/>
  <hint means="新低" words="new low|record low|lows"/>
  <hint means="近一周" words="past week|last week"/>
  <hint means="近一月" words="past month|last month|monthly"/>
  <hint means="近一年" words="past year|12 months"/>
  <hint means="行业" words="industr|sector"/>
  <hint means="概念" words="concept|theme"/>
  <hint means="主营业务 产品" words="main business|product"/>
  <hint means="机构持股" words="institutional|institutions"/>
  <hint means="无限售" words="unrestricted"/>
  <hint means="流通" words="circulat|tradable|float"/>
  <hint means="比例 占比" words="proportion|percentage|ratio"/>
  <hint means="股权转让" words="transfer|equity change"/>
  <hint means="减持" words="reduc"/>
  <hint means="增发" words="additional issu|private placement|non-public|offering"/>
  <hint means="募集资金" words="raise|proceeds"/>
  <hint means="回购" words="repurchas|buyback"/>
  <hint means="借贷" words="borrow|lend"/>
  <hint means="处罚" words="penal|punish|fined"/>
  <hint means="诉讼 案由" words="纠纷|dispute|sued"/>
  <hint means="调研" words="investor|survey|visit"/>
  <hint means="地址 地点" words="在哪|位于|headquarter|locat|where"/>
  <hint means="披露日期" words="disclos|release|announc"/>
  <hint means="母公司 合并 调整" words="parent company|consolidat|adjust"/>
</hints>
