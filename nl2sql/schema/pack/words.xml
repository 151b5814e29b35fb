<?xml version="1.0" encoding="UTF-8"?>
<!-- Everyday words for roles, measures, tables and fields that are defined elsewhere in the pack.
     A field that shares its table's word is what that word stands for alone: 股东是谁, 分红最高.
     金额, 股数 and 人数 mark the field that 多少钱, 多少股 and 多少人 ask for, and 对象 the one that 谁 asks for. -->
<pack>
  <role name="name" words="名字|公司名称|公司名|股票名称|公司简称|名"/>
  <role name="code" words="a股代码|a股证券代码|交易代码|基金代码|指数代码|stock code"/>
  <role name="industry" words="industry|sector"/>
  <role name="area" words="省|所在地|所在省份|注册省份|地域"/>
  <role name="close" words="收市价|收盘点位|收盘股价|现价|share price|stock price"/>
  <role name="open" words="开盘股价"/>
  <role name="high" words="最高股价|日内最高价|highest price|intraday high"/>
  <role name="low" words="最低股价|日内最低价|lowest price|intraday low"/>
  <role name="volume" words="交易量|成交股数|成交数量|shares traded"/>
  <role name="amount" words="交易额|成交总额|成交总金额|turnover value|trading value"/>
  <role name="change" words="涨跌百分比|percentage change|percent change"/>
  <role name="turnover_rate" words="turnover"/>
  <role name="market_cap" words="market capitalization|market capitalisation|market value"/>
  <role name="float_cap" words="流通盘|float market cap"/>
  <role name="revenue" words="卖|收入|销售收入|营业额|sales"/>
  <role name="net_profit" words="利润|纯利|纯利润|profit"/>
  <role name="parent_profit" words="归母利润|归母|归属母公司净利润|归属于母公司股东的净利润|归属于上市公司股东的净利润|归属母公司股东的净利润|归属于母公司的净利润"/>
  <role name="operating_cash" words="经营活动净现金流|经营净现金流|经营性净现金流|经营现金净流量|经营活动现金净流量|经营性现金流量净额|经营活动现金流净额|经营现金流量净额"/>
  <role name="assets" words="资产规模|资产"/>
  <role name="liabilities" words="负债|欠"/>
  <role name="cash" words="现金"/>
  <role name="inventory" words="库存"/>
  <role name="receivables" words="应收|应收款"/>
  <role name="parent_equity" words="归属于母公司股东权益|归属母公司股东的权益"/>

  <measure name="new_high" words="历史新高|周新高(days => 7)|月度新高(months => 1)|月新高(months => 1)|季度新高(months => 3)|半年新高(months => 6)|年度新高(months => 12)|52周新高(months => 12)"/>
  <measure name="new_low" words="历史新低|周新低(days => 7)|月度新低(months => 1)|月新低(months => 1)|季度新低(months => 3)|半年新低(months => 6)|年度新低(months => 12)|52周新低(months => 12)"/>
  <measure name="ma" words="线|移动平均线|移动均线|年线(n => 250)|半年线(n => 120)"/>
  <measure name="suspended" words="停|没有交易|没交易"/>
  <measure name="open_change" words="高开幅度|开盘跌幅|开盘幅度"/>
  <measure name="up_days" words="连阳"/>
  <measure name="volume_up_days" words="连续放量"/>
  <measure name="volume_down_days" words="连续缩量"/>
  <measure name="yoy" words="同比增幅|同比增长速度|同比变化率|year-on-year|year over year"/>
  <measure name="cagr" words="年复合增长率|年均复合增速|年化增速|年复合增速"/>

  <table name="SecuMain|HK_SecuMain|US_SecuMain">
    <column name="CompanyCode" words="公司代码|公司编码"/>
    <column name="InnerCode" words="内部编码|内部代码"/>
    <column name="DelistingDate" words="退市|摘牌|哪天退"/>
    <column name="TradingUnit" words="一手多少股|每手多少股|一手是多少股|每手"/>
    <column name="SecuMarket" words="市场|哪个市场|哪里上市|哪上市|哪儿上市"/>
    <column name="ListedSector" words="板块|哪个板|哪个板块上市"/>
  </table>
  <table name="LC_StockArchives">
    <column name="DisclosureWebsites" words="信披网址|信披网站|信息披露网站"/>
    <column name="DisclosurePapers" words="信披报纸|指定报纸"/>
    <column name="RegAddr" words="注册|注册在"/>
    <column name="IRegPlace" words="在哪首次注册登记|首次注册登记|最初在哪里注册|最初在哪里注册登记|最早在哪里注册"/>
    <column name="OfficeAddr" words="办公|总部|地址"/>
  </table>
  <table name="HK_StockArchives"><column name="AuditInstitution" words="审计"/></table>
  <table name="LC_StockArchives"><column name="BusinessMajor" words="主营|做什么|做啥|干什么|干啥|干嘛|是做什么的"/></table>
  <table name="MF_FundArchives">
    <column name="InvestAdvisorCode" words="哪家公司管理|基金公司|管理公司|基金管理公司|所属公司|管理人"/>
    <column name="EstablishmentDate" words="生效|合同生效日|生效日期"/>
    <column name="InvestmentType" words="投资类型"/>
    <column name="FundType" words="类型|类别|什么类型的基金|哪一类基金|哪类基金|哪种基金"/>
    <column name="FoundedSize" words="规模|募|募集"/>
    <column name="DeliveryDays" words="赎回款几天到账|赎回款几天能到账|赎回款多久到账"/>
    <column name="Manager" words="谁在管|谁管|谁管理|谁在管理|谁操盘|谁掌舵|经理"/>
    <column name="TrusteeCode" words="托管|谁托管|哪家银行托管|托管在哪家银行|哪家托管"/>
  </table>
  <table name="QT_DailyQuote"><column name="TurnoverDeals" words="成交多少笔|成交几笔|多少笔成交|多少笔交易"/></table>
  <table name="LC_IndexComponent" words="成分|成份|成员股|成份证券|成分证券"><column name="IndexInnerCode" words="指数"/></table>
  <table name="LC_COConcept" words="成分股|成份股"/>
  <table name="LC_IndexComponent|LC_COConcept">
    <column name="InDate" words="调进|调进去|加入|新进|进入|纳进|被纳入|入选"/>
    <column name="OutDate" words="踢出|踢出去|调出去|移出|退出|被剔除|被调出"/>
  </table>
  <table name="LC_IndustryValuation|LC_IndFinIndicators"><column name="IndustryName" words="行业|对象"/></table>
  <table name="LC_IndustryValuation">
    <column name="PE_TTM" words="PE|PE TTM|PE-TTM|PETTM|滚动PE"/>
    <column name="PB_LF" words="PB"/>
    <column name="PS_TTM" words="PS"/>
  </table>
  <table name="LC_ConceptList">
    <column name="BeginDate" words="哪天开始|新设|新设立|纳入|新增|推出|生成|设|设立|成立|创建|建立|开始有|开始|诞生|启用"/>
    <column name="EndDate" words="终止"/>
    <column name="ConceptName" words="概念|概念板块|对象"/>
  </table>
  <table name="LC_ExgIndustry">
    <column name="CancelDate" words="取消"/>
    <column name="FirstIndustryName" words="一级|大行业"/>
    <column name="SecondIndustryName" words="二级|子行业"/>
    <column name="ThirdIndustryName" words="三级"/>
  </table>
  <table name="LC_IndFinIndicators">
    <column name="IndOperatingRevenue" words="营业收入|营收"/>
    <column name="IndNetProfit" words="净利润|净利"/>
    <column name="IndNPParentComOwners" words="归母净利润|归母净利"/>
    <column name="IndOperatingProfit" words="营业利润"/>
    <column name="IndOperatingCost" words="营业成本"/>
    <column name="IndTotalAssets" words="总资产"/>
    <column name="IndNetAssets" words="净资产"/>
    <column name="GrossIncomeRatio" words="毛利率|销售毛利率"/>
    <column name="NetProfitRatio" words="净利率|销售净利率"/>
    <column name="DebtAssetsRatio" words="资产负债率"/>
    <column name="ROE" words="ROE|净资产收益率"/>
  </table>
  <table name="LC_IndexBasicInfo">
    <column name="PubOrgName" words="哪家机构发|哪家发布|谁发布|哪家机构发布|哪个机构发布|哪家公司发布|发布方|发布单位"/>
    <column name="CreatIndexOrgName" words="哪家编制|谁编制|哪家机构编制|编制方|编制单位"/>
    <column name="PubDate" role="published"/>
    <column name="WAMethod" words="怎么加权|加权方法|加权"/>
    <column name="ComponentAdPeriod" words="调整周期|多久调整一次|多久调一次|调样周期|调仓周期"/>
  </table>
  <table name="LC_StockHoldingSt">
    <column name="SocialSecurityFundHoldT" words="社保基金持有|社保持有|社保持股|社保基金持股|社保持仓"/>
    <column name="FundsHoldingsT" words="基金持仓|基金持股|公募持股|公募持仓"/>
    <column name="FundsHoldingsT" words="基金持有|基金拿"/>
    <column name="InstitutionsHoldingsT" words="机构持有|机构持股|机构持仓"/>
    <column name="InsuranceCorpsHoldingsT" words="保险公司持有|险资持有|险资持股|保险持股"/>
    <column name="SocialSecuFundHoldPropT" words="社保持股比例"/>
    <column name="InstiHoldTNum" words="多少家机构持有|几家机构持有|多少家机构持股|几家机构持股|持仓机构数"/>
  </table>
  <table name="CS_ForeignHoldingSt">
    <column name="ForeignHoldings" words="外资|外资拿|外资一共持有|外资共持有|外资持有|外资持股|外资持仓"/>
    <column name="ForeignHoldProp" words="比例|外资持仓比例|外资比例|持股比例"/>
  </table>
  <table name="LC_ExgIndChange" words="变更的行业|换行业|调整行业"><column name="CancelDate" words="取消"/></table>

  <table name="LC_IntAssetsDetail">
    <column name="TotalRDInput" words="研发|研发经费"/>
    <column name="RDInputRatio" words="研发投入占营收|研发占营收|研发占营收比|研发投入占收入"/>
  </table>
  <table name="LC_IntAssetsDetail">
    <column name="CapitalizedRDInput" words="资本化|研发投入中资本化|资本化部分|资本化金额"/>
    <column name="ExpensedRDInput" words="费用化|研发投入中费用化|费用化部分|费用化金额"/>
    <column name="CapitalizedRDInputR" words="资本化比例|资本化率|资本化占比"/>
  </table>
  <table name="LC_AuditOpinion" words="审计">
    <column name="AccountingFirms" words="哪家所审|谁审|所审|会计师事务所|会计所|事务所|对象"/>
  </table>
  <kind name="fund" words="产品"/>
  <kind name="hk" words="港交所上市|香港上市|在港上市|H股"/>
  <kind name="us" words="美国上市|在美上市"/>
  <measure name="limit_up" words="封住涨停|收在涨停价|收在涨停板|封在涨停板|收盘封在涨停板"/>
  <measure name="limit_down" words="收在跌停价|收在跌停板|封在跌停板|收盘封在跌停板"/>
  <table name="LC_MainOperIncome" words="主营业务中|主营业务里|主营业务收入构成|主营收入构成|业务板块">
    <column name="Project" words="主营业务|主营业务项目|产品|业务|对象" category="true"/>
    <column name="MainOperIncome" words="收入|业务收入|营收|营业收入|金额|主营收入|卖|主营业务收入"/>
    <column name="MainOperCost" words="成本|营业成本|主营业务成本"/>
    <column name="GrossProfit" words="毛利率"/>
  </table>
  <table name="LC_SuppCustDetail"><column name="RelatedPartyName" words="对象"/><column name="TradingValue" words="金额|卖|采购|收入"/><column name="Ratio" words="比例"/></table>
  <table name="LC_InvestorRa"><column name="Place" words="地点"/></table>
  <table name="LC_RewardStat">
    <column name="High3Managers" words="前三名高管|前三高管|前三位高管|最高的前三名高管|薪酬最高的三名高管|薪酬前三的高管"/>
    <column name="High3Directors" words="薪酬最高的三名董事|报酬最高的三名董事|前三名董事|前三董事|前三位董事|最高的前三名董事"/>
    <column name="NumPayManagers" words="管理层领薪|管理层领取报酬|管理层人员领取报酬|领取报酬的管理层|领薪的管理层|领薪管理层"/>
    <column name="TotalYearPay" words="一共领|高管年度薪酬总额|高管年度薪酬|高管总薪酬|高管报酬|高管报酬总额|管理层薪酬总额|薪酬|高管年薪|管理层年薪"/>
  </table>
  <table name="LC_Staff"><column name="EmployeeSum" words="人员|员工规模|在职员工|雇员|总人数|公司总人数"/></table>
  <table name="HK_EmployeeChange" words="员工变动|员工数量变动|员工人数变动">
    <column name="EffectiveDate" words="生效"/>
    <column name="QuaBeforeChange" words="变更前的员工人数|变更前|变动前"/>
    <column name="QuaAfterChange" words="变更后|变动后|人数"/>
  </table>

  <table name="LC_CashFlowStatementAll">
    <column name="StaffBehalfPaid" words="付给职工的现金|发工资|工资|职工薪酬支出|支付给职工的现金"/>
    <column name="FixIntanOtherAssetAcquiCash" words="购建固定资产|购建长期资产"/>
    <column name="AllTaxesPaid" words="交税|缴税|支付的税费"/>
  </table>
  <table name="LC_SHNumber"><column name="SHNum" words="户"/><column name="AverageHoldSum" words="户均|户均持有"/></table>
  <table name="LC_MainSHListNew" words="大股东">
    <column name="SHList" words="大股东|股东|十大股东|前十大股东|前十股东|前10大股东|对象"/>
    <column name="HoldSum" words="股数|股份"/>
    <column name="PCTOfTotalShares" words="比例|占股"/>
    <column name="SHType" words="十大股东类型|前十大股东类型"/>
    <column name="InfoSource" category="true"/>
  </table>
  <table name="LC_Mshareholder"><column name="MSHPercentage" words="持股|持股比例|比例|占股"/></table>
  <table name="LC_CapitalInvest"><column name="InvestProject" words="募投项目|对象"/><column name="PlannedSum" words="计划投入|打算投|计划投|金额"/><column name="ActualSum" words="实际投入"/></table>
  <table name="LC_NationalStockHoldSt">
    <column name="SHName" words="股东|国家队|国家队股东|国家队持股股东|对象"/>
    <column name="HoldAShareSum" words="股数|持股总数|国家队持股总数"/>
  </table>
  <table name="LC_ActualController"><column name="ControllerName" words="对象|老板|谁实际控制|谁控制"/></table>
  <table name="LC_ShareFP" words="冻|押|质押事件">
    <column name="FPSHName" words="股东|谁质押|谁押|哪个股东质押"/>
    <column name="ReceiverName" words="押给|给谁|接受质押方|对象"/>
  </table>
  <table name="LC_ShareTransfer"><column name="TransfererName" words="谁转让|谁卖|谁转|出让"/><column name="ReceiverName" words="给谁|转给|转让给|卖给|受让|对象"/><column name="InvolvedSum" words="卖|转"/><column name="DealTurnover" words="成交金额|成交额|套现"/><column name="DealPrice" words="每股|价格|成交价"/></table>
  <table name="LC_TransferPlan"><column name="SHName" words="对象|谁要减|谁减"/><column name="ReduceShareCeiling" words="减持股份数量上限|打算减|最多减|最多卖"/><column name="PromiseEndDate" words="到哪天截止|哪天截止|什么时候截止"/></table>
  <table name="LC_Buyback">
    <column name="BuybackMoney" words="回购|总金额"/>
    <column name="BuybackSum" words="数量|股份数量|回购股份数量|回购股份数"/>
  </table>
  <table name="LC_SMAttendInfo" words="会议|大会"><column name="TestmonyLawOffice" words="律所"/><column name="RatioInTotalShare" words="出席的股份占总股本|代表多少比例股份|代表的股份占总股本|代表股份占总股本|代表的股份占总股份"/><column name="Presider" words="主持"/><column name="AttendanceNumber" words="人数|出席|出席股东|参会|参会股东|到会|到多少股东|到会股东|来多少股东和代表|来多少股东|来多少名股东"/></table>

  <table name="LC_Dividend" words="派|派发|分|红|分红收益">
    <column name="ActualCashDiviRMB" words="税后"/>
    <column name="ToAccountDate" words="到账|到帐|发放"/>
    <column name="RightRegDate" words="登记"/>
    <column name="ExDiviDate" words="除权|除权除息"/>
    <column name="CashDiviRMB" words="每10股|每十股|每10股派|每10股分|每十股派|每十股分|10股派|每10股派发现金|每10股现金分红|每10股派现金|每10股股利"/>
    <column name="TotalCashDiviComRMB" words="分红|派现|现金分红|现金|金额|总金额"/>
  </table>
  <table name="MF_Dividend" words="派|分|红|分红收益"><column name="ReDate" words="登记日|登记"/><column name="ExRightDate" words="除息|除权"/><column name="ExecuteDate" words="发放|到账|钱哪天发"/><column name="ActualRatioAfterTax" words="税后|每10份税后"/><column name="DividendRatioBeforeTax" words="分红|派现|10派|每10份派|每10份分|每10份|每十份|每10份税前"/></table>
  <table name="LC_AShareSeasonedNewIssue" words="再融资">
    <column name="IssueVol" words="数量|股数"/>
    <column name="SNIProceeds" words="募资|募|募集|募资额|募集金额"/>
    <column name="SNINetProceeds" words="净募|净募资"/>
    <column name="IssuePrice" words="价格"/>
    <column name="IssueStartDate" words="发行"/>
    <column name="AdvanceDate" words="出预案|发预案"/>
  </table>
  <table name="LC_ASharePlacement">
    <column name="ActualPlaVol" words="数量|股数|配出去"/>
    <column name="PlaProceeds" words="募资|募|募集|募资额|募集金额"/>
    <column name="PlaNetProceeds" words="净募"/>
    <column name="PlaPrice" words="价格"/>
  </table>
  <table name="LC_LegalDistribution"><column name="AquiredSum" words="股数"/><column name="AquirerName" words="对象"/></table>
  <table name="LC_SuspendResumption" words="停|牌"/>
  <table name="LC_InvestorDetail"><column name="Participant" words="机构"/></table>
  <table name="LC_Warrant">
    <column name="LatestGuaranteeSum" words="担保|总金额"/>
    <column name="GuaranteeTerm" words="担保几个月|担保多久"/>
    <column name="SecuredParty" words="给谁|给谁担保|为谁担保|替谁担保|对象"/>
  </table>
  <table name="LC_ESOP"><column name="PartiAmount" words="人数"/><column name="ManagementPartiAmount" words="高管"/><column name="StockPrice" words="买入价"/><column name="LockDuration" words="锁"/></table>
  <table name="LC_Credit" words="借|借钱">
    <column name="LatestLoanSum" words="借款|借贷|贷款|总金额"/>
    <column name="Lender" words="哪家银行给|哪家银行放|哪家行放|谁放|哪家银行借|跟谁借|向谁借|对象"/>
  </table>
  <table name="LC_SuitArbitration" words="纠纷"><column name="LatestSuitSum" words="最新涉案金额|最新诉讼金额"/></table>
  <table name="LC_EntrustInv"><column name="EntrustFinanceSum" words="总金额"/></table>
  <table name="LC_MajorContract" words="单子"><column name="AmountInvolved" words="总金额"/><column name="ObjectName" words="对象|对方"/><column name="ContractPeriod" words="合同期"/></table>
  <table name="LC_NameChange" words="改|更改|改过公司全称|改过全称|改公司全称|更改全称|变更全称|变更名称|改过名|改名字|改公司名称|更改名称|更改公司名称"/>
  <table name="LC_NameChange"><column name="ChangeDate" words="全称是哪天改|全称是哪天更改|全称是哪一天更改|全称哪天改|全称哪天更改|全称哪一天更改"/></table>
  <table name="LC_ViolatiParty"><column name="PartyName" words="对象"/></table>
</pack>
