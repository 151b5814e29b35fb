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
    <column name="SecuCode" role="code" label="证券代码"/>
    <column name="SecuAbbr" role="name" label="证券简称" words="中文简称|short name|abbreviation"/>
    <column name="ChiName" role="full_name" label="中文全称"/>
    <column name="ChiNameAbbr" label="中文名称缩写"/>
    <column name="EngName" role="english_name" label="英文名称" words="英文全称"/>
    <column name="EngNameAbbr" label="英文简称" words="英文缩写|English abbreviation"/>
    <column name="ChiSpelling" label="拼音简称" words="拼音缩写|拼音|pinyin"/>
    <column name="ListedDate" role="listed" label="上市日期"/>
    <column name="DelistingDate" label="退市日期" words="退市时间|摘牌日期|delisting date"/>
    <column name="SecuMarket" label="证券市场" words="交易所|上市交易所|上市地点|上市地|交易市场|exchange"/>
    <column name="SecuCategory" label="证券类别" words="证券类型|security type"/>
    <column name="ListedSector" label="上市板块" words="上市板|listing board"/>
    <column name="ListedState" label="上市状态" words="listing status"/>
    <column name="ISIN" label="ISIN代码" words="ISIN|国际证券识别码"/>
    <column name="FormerName" label="曾用名" words="former name"/>
    <column name="TradingUnit" label="每手股数" words="交易单位|一手股数|board lot|lot size" unit="股"/>
    <column name="TraCurrUnit" label="交易货币" words="交易币种|trading currency"/>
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
    <column name="Region" role="area" label="所属地区" references="LC_AreaCode.AreaInnerCode" lookup="LC_AreaCode.AreaChiName"/>
    <column name="Background" label="公司简介" words="背景介绍|公司背景|-简历"/>
    <column name="ServiceLine" label="客服热线" words="客服电话|hotline"/>
    <column name="OrganizationForm" label="组织形式" words="企业性质"/>
  </table>
</pack>
