<?xml version="1.0" encoding="UTF-8"?>
<!-- The Gildata schema: kinds of entity, their masters and their profiles. docs/schema.md has the format.
     Where several tables bind a role, the one that is named first is preferred; files are read in order of name. -->
<pack>
  <kind name="stock" master="SecuMain" key="InnerCode" filter="SecuCategory = 1" label="A股"
        words="股票|个股|上市公司|A股公司|stock|stocks|A-share|A-shares|listed company|listed companies"
        names="SecuMain.ChiNameAbbr|SecuMain.EngNameAbbr|LC_NameChange.ChiName|LC_NameChange.ChiNameAbbr|LC_StockArchives.AShareAbbr"/>
  <kind name="hk" master="HK_SecuMain" key="InnerCode" label="港股"
        words="港股公司|港股上市公司|香港上市公司|香港股票|Hong Kong stock|Hong Kong stocks|HK stock|HK stocks"
        names="HK_SecuMain.EngNameAbbr|HK_SecuMain.FormerName"/>
  <kind name="us" master="US_SecuMain" key="InnerCode" label="美股"
        words="美股公司|美股上市公司|美国上市公司|美国股票|US stock|US stocks"
        names="US_CompanyInfo.ChiName|US_CompanyInfo.EngName|US_CompanyInfo.EngNameAbbr"/>
  <kind name="fund" master="SecuMain" key="InnerCode" filter="SecuCategory IN (8, 13)" label="基金"
        words="公募基金|基金产品|fund|funds|mutual fund|mutual funds" names="MF_FundProdName.DisclName"/>
  <kind name="fund_company" master="MF_InvestAdvisorOutline" key="InvestAdvisorCode" label="基金公司"
        words="基金管理公司|基金管理人|公募基金管理人|fund company|fund companies|fund house"/>
  <kind name="index" master="SecuMain" key="InnerCode" filter="SecuCategory = 4" label="指数" words="股指|index|indexes|indices"/>

  <table name="SecuMain" label="证券主表" grain="entity" kinds="stock|fund|index" key="InnerCode"/>
  <table name="HK_SecuMain" label="港股证券主表" grain="entity" kinds="hk" key="InnerCode"/>
  <table name="US_SecuMain" label="美股证券主表" grain="entity" kinds="us" key="InnerCode"/>
  <table name="SecuMain|HK_SecuMain|US_SecuMain">
    <column name="InnerCode" label="证券内部编码" references=""/>
    <column name="CompanyCode" label="公司内部编码" words="-公司代码" references=""/>
    <column name="SecuCode" role="code" label="证券代码" words="股票编号|证券编号|股票编码"/>
    <column name="SecuAbbr" role="name" label="证券简称" words="中文简称|short name|abbreviation"/>
    <column name="ChiName" role="full_name" label="中文全称" words="全名|中文全名|完整名称"/>
    <column name="ChiNameAbbr" label="中文名称缩写"/>
    <column name="EngName" role="english_name" label="英文名称" words="英文全称|英文全名"/>
    <column name="EngNameAbbr" label="英文简称" words="英文缩写|English abbreviation"/>
    <column name="ChiSpelling" label="拼音简称" words="拼音缩写|拼音|pinyin|简拼|拼音首字母|拼音代码"/>
    <column name="ListedDate" role="listed" label="上市日期" words="首发上市日期|挂牌日期|IPO date"/>
    <column name="DelistingDate" label="退市日期" words="退市时间|摘牌日期|delisting date"/>
    <column name="SecuMarket" label="证券市场" words="交易所|上市交易所|上市地点|上市地|交易市场|exchange|上市市场|上市场所|挂牌市场"/>
    <column name="SecuCategory" label="证券类别" words="证券类型|security type"/>
    <column name="ListedSector" label="上市板块" words="上市板|listing board"/>
    <column name="ListedState" label="上市状态" words="listing status"/>
    <column name="ISIN" label="ISIN代码" words="ISIN|国际证券识别码|ISIN码|ISIN编码|ISIN号"/>
    <column name="FormerName" label="曾用名" words="former name"/>
    <column name="TradingUnit" label="每手股数" words="交易单位|一手股数|board lot|lot size|买卖单位" unit="股"/>
    <column name="TraCurrUnit" label="交易货币" words="交易币种|trading currency|计价货币"/>
  </table>
  <table name="SecuMain">
    <column name="SecuMarket" codes="83=上海证券交易所|90=深圳证券交易所|18=北京证券交易所"/>
    <column name="SecuCategory" codes="1=A股|2=B股|4=指数|8=开放式基金|13=投资基金"/>
    <column name="ListedSector" codes="1=主板|2=中小企业板|6=创业板|7=科创板"/>
    <column name="ListedState" codes="1=上市|3=暂停|5=终止"/>
  </table>

  <table name="MF_InvestAdvisorOutline" label="基金公司概况" grain="entity" kinds="fund_company" key="InvestAdvisorCode">
    <column name="InvestAdvisorCode" label="基金公司编码" references=""/>
    <column name="InvestAdvisorAbbrName" role="name" label="基金公司简称"/>
    <column name="InvestAdvisorName" role="full_name" label="基金公司名称" words="基金公司全称"/>
    <column name="EstablishmentDate" role="founded" label="成立日期"/>
    <column name="Region" role="area" label="所属地区" references=""
            codes="110000=北京市|120000=天津市|310000=上海市|320000=江苏省|330000=浙江省|350000=福建省|370000=山东省|440000=广东省|450000=广西壮族自治区|460000=海南省|500000=重庆市|510000=四川省|540000=西藏自治区|610000=陕西省" words="所在地区"/>
    <column name="Background" label="公司简介" words="背景介绍|公司背景|-简历|简介|背景|公司介绍"/>
    <column name="ServiceLine" label="客服热线" words="客服电话|hotline|客户服务电话|服务热线|客户服务热线"/>
    <column name="OrganizationForm" label="组织形式" words="企业性质|公司性质|企业类型|公司类型"/>
  </table>

  <table name="LC_StockArchives" label="公司概况" words="公司资料|基本资料|基本信息|company profile" grain="entity" kinds="stock" key="CompanyCode">
    <column name="CompanyCode" references="SecuMain.CompanyCode"/>
    <column name="State" role="area" label="省份" words="-国别|所在省份|所在省|注册省份|注册地省份|哪个省" references="LC_AreaCode.AreaInnerCode" lookup="LC_AreaCode.AreaChiName"/>
    <column name="CityCode" label="城市" words="哪个市|-地区代码|所在城市|注册城市|city|所在市|注册地城市|注册地所在城市" references="LC_AreaCode.AreaInnerCode" lookup="LC_AreaCode.AreaChiName"/>
    <column name="RegArea" label="区县" words="所在区县|district|所在区|-注册地城市" references="LC_AreaCode.AreaInnerCode" lookup="LC_AreaCode.AreaChiName"/>
    <column name="EstablishmentDate" role="founded" label="成立日期" words="注册日期|创立日期|设立日期|date of establishment|incorporation date"/>
    <column name="SecretaryBD" label="董事会秘书" words="董秘|board secretary|secretary of the board"/>
    <column name="SecretaryBDTel" label="董秘电话" words="董事会秘书电话|董秘联系电话"/>
    <column name="SecretaryBDEmail" label="董秘邮箱" words="董事会秘书邮箱|董秘电子邮箱"/>
    <column name="SecuAffairsRepr" label="证券事务代表" words="证代|股证事务代表|securities affairs representative"/>
    <column name="ContactTel" label="联系电话" words="电话|公司电话|电话号码|phone|phone number|联系方式|联系号码|telephone|telephone number"/>
    <column name="ContactFax" label="传真" words="传真号码|fax|fax number"/>
    <column name="ContactEmail" label="联系人邮箱"/>
    <column name="RegZipCode" label="注册地址邮编" words="注册地邮编"/>
    <column name="OfficeZipCode" label="办公地址邮编" words="办公地邮编"/>
    <column name="ConatactZipCode" label="联系地址邮编" words="邮编|邮政编码|postcode"/>
    <column name="DisclosureWebsites" label="信息披露网址" words="信息披露网站|披露网址|信披网站"/>
    <column name="DisclosurePapers" label="信息披露报纸" words="披露报纸|信披报纸|信息披露报刊|指定信息披露报刊|指定信息披露报纸"/>
    <column name="IRegPlace" label="首次注册地点" words="首次注册地"/>
    <column name="LegalConsultant" label="法律顾问" words="legal adviser|legal advisor|legal counsel|律所|律师事务所|law firm" category="true"/>
    <column name="AccountingFirm" label="会计师事务所" words="审计机构|会计事务所|accounting firm|auditor|审计师" category="true"/>
    <column name="BusinessMajor" label="经营范围" words="主营业务|主营范围|business scope|main business|业务范围|主业|主要业务|做什么的|干什么的|做什么业务|business description"/>
    <column name="BriefIntroText" label="公司简介" words="简介|公司介绍|introduction|company description"/>
    <column name="AShareAbbr" label="A股简称" words="A股中文简称"/>
    <column name="AStockCode" label="A股代码" words="A股股票代码"/>
    <column name="HShareAbbr" label="H股简称"/>
    <column name="HStockCode" label="H股代码" words="H股股票代码|H-share code"/>
    <column name="BusinessRegNumber" label="营业执照注册号" words="工商注册号|注册号|营业执照号|营业执照号码|工商登记号"/>
    <column name="SecretaryBDFax" words="董事会秘书传真"/>
    <column name="SecuAffairsReprEmail" words="证券事务代表邮箱"/>
  </table>

  <table name="HK_StockArchives" label="港股公司概况" grain="entity" kinds="hk" key="CompanyCode">
    <column name="CompanyCode" references="HK_SecuMain.CompanyCode"/>
    <column name="EstablishmentDate" role="founded" label="成立日期"/>
    <column name="RegAbbr" label="注册地" words="place of incorporation|注册地点|注册成立地"/>
    <column name="Business" label="公司业务" words="主营业务|主要业务|main business|业务范围|经营范围|主业|做什么的|干什么的"/>
    <column name="Chairman" label="主席" words="董事长|董事会主席|chairman|董事局主席"/>
    <column name="CompanySecretary" label="公司秘书" words="company secretary|秘书|董秘"/>
    <column name="RegisteredOffice" label="注册办事处" words="注册地址|registered office"/>
    <column name="GeneralOffice" label="总办事处" words="办公地址|主要营业地点|总部地址|head office|总部|总办事处地址|办公地点|公司地址|headquarters|address"/>
    <column name="Registrars" label="股份过户处" words="过户处|share registrar|股份过户登记处|过户登记处"/>
    <column name="Eail" label="邮箱" words="公司邮箱|电子邮箱|电子邮件|email"/>
    <column name="BriefIntroduction" label="公司简介" words="简介|公司介绍|introduction"/>
    <column name="AuditInstitution" label="审计机构" words="核数师|会计师事务所|auditor|审计师"/>
    <!-- Its currency differs from company to company. -->
    <column name="RegCapital" unit="" note="币种见 RegCapitalCurrency"/>
    <column name="CompanyType" words="公司类型|企业类型"/>
    <column name="RegCapitalCurrency" words="注册资本币种|注册资本货币"/>
  </table>

  <table name="US_CompanyInfo" label="美股公司概况" grain="entity" kinds="us" key="CompanyCode">
    <column name="CompanyCode" references="US_SecuMain.CompanyCode"/>
    <column name="EstablishmentDate" role="founded" label="成立日期"/>
    <column name="PEOAddress" label="公司地址" words="地址|办公地址|总部地址|address|总部|办公地点|headquarters"/>
    <column name="PEOCity" label="城市" words="所在城市|city|总部城市|总部所在城市"/>
    <column name="PEOZip" label="邮编" words="邮政编码|zip code|postcode"/>
    <column name="PEOStatus" label="国家" words="所在国家|所属国家|国别|country" note="两个字母的代码，如 CN、US" category="true"/>
    <column name="PEOTel" label="电话" words="公司电话|联系电话|电话号码|phone|phone number|telephone|telephone number"/>
    <column name="BusinessDcrp" label="业务简介" words="-公司简介|主营业务|主要业务|main business|业务介绍|业务描述|业务范围|经营范围|做什么的|干什么的|business description"/>
    <column name="BriefIntroText" label="公司简介" words="简介|公司介绍|introduction|company description"/>
    <column name="RegCountry|CountryCode" references="LC_AreaCode.AreaInnerCode" lookup="LC_AreaCode.AreaChiName"/>
    <column name="RegCountry" words="注册地|注册国家|注册国|country of incorporation"/>
    <column name="BriefIntroTextEng" words="英文简介"/>
  </table>

  <table name="LC_IndexBasicInfo" label="指数概况" grain="entity" kinds="index" key="IndexCode">
    <column name="IndexCode" label="指数内部编码" references="SecuMain.InnerCode"/>
    <column name="PubOrgName" label="发布机构" words="指数发布机构|发布方|index publisher|发布公司" category="true"/>
    <column name="CreatIndexOrgName" label="编制机构" words="指数编制机构|index compiler"/>
    <column name="PubDate" label="指数发布日期" words="发布日|launch date|发布日期|推出日期"/>
    <column name="BaseDate" label="基日" words="基期|基准日期|base date"/>
    <column name="BasePoint" label="基点" words="基准点位|基期点位|base point|base value|基值|起始点位" unit="点"/>
    <column name="WAMethod" label="加权方式" words="加权方法|weighting"/>
    <column name="ComponentSum" label="成份证券数量" words="样本数量|样本股数量" unit="只"/>
    <column name="IndexType" label="指数类别" words="指数类型|index type"/>
    <column name="IndexRemark" label="指数介绍" words="指数简介|简介"/>
    <column name="ComponentAdPeriod" words="调整频率"/>
    <column name="IndexSeries" words="系列"/>
  </table>

  <table name="MF_FundArchives" label="基金概况" grain="entity" kinds="fund" key="InnerCode">
    <column name="InnerCode" references="SecuMain.InnerCode"/>
    <column name="EstablishmentDate" role="founded" label="成立日期" words="设立时间|生效日期|合同生效日|inception date"/>
    <column name="ListedDate" label="基金上市日期" words="-上市日期"/>
    <column name="Manager" label="基金经理" words="管理经理|经理|fund manager" category="true" note="可能是多人，写在一格里"/>
    <column name="InvestAdvisorCode" label="基金管理人" words="管理人|所属基金公司|管理公司|management company|管理机构|发行公司|管理方"
            references="MF_InvestAdvisorOutline.InvestAdvisorCode" lookup="MF_InvestAdvisorOutline.InvestAdvisorName"/>
    <column name="TrusteeCode" label="基金托管人" words="托管人|托管行|托管银行|托管机构|custodian|托管方" references="LC_InstiArchive.CompanyCode" lookup="LC_InstiArchive.ChiName"/>
    <column name="RegInstCode" label="注册登记机构" references="LC_InstiArchive.CompanyCode" lookup="LC_InstiArchive.ChiName" words="登记机构"/>
    <column name="Type" label="运作方式" codes="1=契约型封闭式|2=开放式|3=LOF|4=ETF|8=ETF联接基金" words="运作模式"/>
    <column name="InvestmentType" label="是否指数型" words="被动投资" codes="7=指数型|16=非指数型"/>
    <column name="InvestStyle" label="投资风格" words="investment style|风格"/>
    <column name="FoundedSize" label="设立规模" words="规模|基金规模|成立规模|募集规模|首发规模|发行规模|fund size|size at launch|成立份额|首募规模|初始规模|募集份额|首发份额" unit="份"/>
    <column name="FundType" label="基金类别" words="基金类型|基金分类|fund type|产品类型" category="true"/>
    <column name="PerformanceBenchMark" label="业绩比较基准" words="业绩基准|比较基准|benchmark|基准"/>
    <column name="InvestTarget" label="投资目标" words="investment objective"/>
    <column name="InvestField" label="投资范围" words="investment scope"/>
    <column name="InvestOrientation" label="投资方向"/>
    <column name="BriefIntro" label="基金简介" words="简介|基金介绍"/>
    <column name="IfInitiatingFund" codes="1=否|2=是" words="发起式|发起式基金"/>
    <column name="DeliveryDays" label="赎回款到账天数" words="赎回到账天数|赎回到账时间|赎回几天到账" unit="天" codes=""/>
    <column name="LargeRedemptionRatio" words="巨额赎回比例" unit="%" scale="100" about="10"/>
    <column name="MainCode|TransCode|SecuCode|SecurityCode" references=""/>
    <column name="RiskReturncharacter" words="风险特征|风险收益特点"/>
    <column name="ProfitDistributionRule" words="分红原则|分红政策|分红规则|收益分配规则"/>
    <column name="LowestSumPurLL" words="最低申购金额|起购金额|申购起点|最低申购额"/>
    <column name="LowestSumSubLL" words="最低认购金额|认购起点|最低认购额"/>
    <column name="LowestSumRedemption" words="最少赎回份额|赎回起点"/>
    <column name="OTCProfitDistri" words="分红方式"/>
    <column name="IfFOF" words="FOF|FOF基金"/>
    <column name="IfPensionTarget" words="养老目标基金|养老基金"/>
  </table>

  <table name="LC_InstiArchive" label="机构资料" grain="entity" kinds="stock" key="CompanyCode"
         note="也含非上市机构；实际库里只有极少数行，当事方的名称请取事件表自己的名称列">
    <column name="CompanyCode" references="SecuMain.CompanyCode"/>
    <column name="ChiName" label="机构名称" words="-中文名称"/>
    <column name="AbbrChiName" label="机构简称" words="-中文简称"/>
    <column name="LegalPersonRepr" label="法人代表"/>
    <column name="CreditCode" label="统一社会信用代码" words="信用代码|社会信用代码"/>
    <column name="RegCity|RegArea" references="LC_AreaCode.AreaInnerCode" lookup="LC_AreaCode.AreaChiName"/>
  </table>

  <table name="LC_StockArchives|HK_StockArchives|MF_InvestAdvisorOutline|LC_InstiArchive">
    <column name="LegalRepr" label="法人代表" words="法人|法定代表人|legal representative|法定代表"/>
    <column name="GeneralManager" label="总经理" words="general manager|总裁"/>
    <column name="RegAddr" label="注册地址" words="注册地|registered address|注册地点|住所|工商注册地址"/>
    <column name="OfficeAddr" label="办公地址" words="办公地|办公地点|office address|公司地址|headquarters|address|办公室地址|经营地址"/>
    <column name="ContactAddr" label="联系地址" words="通讯地址|contact address"/>
    <column name="Website" label="网址" words="官网|网站|官方网站|公司网站|公司官网|website|主页|官网地址|web site|homepage|互联网网址"/>
    <column name="Email" label="邮箱" words="公司邮箱|电子邮箱|电子邮件|注册邮箱|email|联系邮箱|email address"/>
    <column name="Tel" label="电话" words="公司电话|联系电话|电话号码|phone|phone number|telephone|telephone number"/>
    <column name="Fax" label="传真" words="传真号码|fax|fax number"/>
    <column name="ZipCode" label="邮编" words="邮政编码|postcode"/>
    <column name="RegCapital" label="注册资本" words="注册资金|registered capital|注册资本金"/>
  </table>

  <table name="QT_TradingDayNew" label="交易日历" words="trading calendar" grain="plain" date="TradingDate">
    <default label="沪深市场" en="mainland exchanges">SecuMarket = 83</default>
    <default label="只含交易日" en="trading days only">IfTradingDay = 1</default>
    <column name="TradingDate" label="日期" words="交易日|交易日期|trading day"/>
    <column name="If*" codes="1=是|2=否"/>
    <column name="SecuMarket" codes="83=上海证券交易所|72=香港联交所"/>
  </table>
  <table name="LC_AreaCode" label="地区代码">
    <column name="AreaChiName" label="地区名称"/>
    <column name="AreaInnerCode|ParentNode" references=""/>
  </table>
  <table name="CT_SystemConst" label="系统常量" note="实际库里几乎是空的，不要与它内连接；代码的含义见各字段"/>
</pack>
