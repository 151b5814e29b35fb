<?xml version="1.0" encoding="UTF-8"?>
<!-- The Gildata schema: industries, concepts and index members. -->
<pack>
  <table name="LC_ExgIndustry" label="行业分类" words="行业划分" grain="member" kinds="stock" key="CompanyCode" date="InfoPublDate" until="CancelDate">
    <default label="申万2021版" en="Shenwan 2021">Standard = 38</default>
    <default label="现行分类" en="current classification" unless="InfoPublDate|CancelDate">IfPerformed = 1</default>
    <column name="CompanyCode" references="SecuMain.CompanyCode"/>
    <column name="Standard" label="行业分类标准" codes="38=申万行业分类2021版|24=申万行业分类2014版|22=证监会行业分类|37=中信行业分类"/>
    <column name="IfPerformed" label="是否现行" codes="1=是|2=否"/>
    <column name="InfoPublDate" label="行业发布日期" words="纳入日期"/>
    <column name="Industry" label="行业内部编码" words="-所属行业" references=""/>
    <column name="FirstIndustryName" role="industry" label="一级行业" words="申万一级行业|申万行业|申万一级|一级行业名称|sector|所属板块|行业板块" category="true"/>
    <column name="SecondIndustryName" label="二级行业" words="申万二级行业|申万二级|二级行业名称|sub-industry" category="true"/>
    <column name="ThirdIndustryName" label="三级行业" words="申万三级行业|申万三级|三级行业名称|细分行业" category="true"/>
    <column name="FirstIndustryCode" label="一级行业代码" words="行业代码|申万行业代码"/>
    <column name="SecondIndustryCode" label="二级行业代码"/>
    <column name="ThirdIndustryCode" label="三级行业代码"/>
  </table>

  <table name="LC_ExgIndChange" label="行业变更" words="变更行业|行业调整|industry change|改行业|换行业" grain="event" kinds="stock" key="CompanyCode" date="InfoPublDate" many="true">
    <column name="CompanyCode" references="SecuMain.CompanyCode"/>
    <column name="IfExecuted" label="是否现行" codes="1=是|2=否"/>
    <column name="Industry" label="行业内部编码" words="-所属行业" references=""/>
    <column name="FirstIndustryName" label="变更后一级行业" words="-一级行业名称"/>
    <column name="SecondIndustryName" label="变更后二级行业" words="-二级行业名称"/>
    <column name="ThirdIndustryName" label="变更后三级行业" words="-三级行业名称"/>
  </table>

  <table name="LC_COConcept" label="概念成分" words="概念股|概念成分股" grain="member" kinds="stock" key="InnerCode" date="InDate" until="OutDate" many="true">
    <default label="现有成分" en="current members" unless="InDate|OutDate">IndiState = 1</default>
    <column name="InnerCode" references="SecuMain.InnerCode"/>
    <column name="ConceptCode" role="concept" label="概念" words="-概念代码|所属概念|题材" references="LC_ConceptList.ConceptCode" lookup="LC_ConceptList.ConceptName"/>
    <column name="IndiState" label="成分状态" codes="1=正常|0=终止"/>
  </table>

  <table name="LC_ConceptList" label="概念列表" grain="plain" note="三级：ClassName、SubclassName、ConceptName；用户说的概念可能在任何一级">
    <column name="ConceptCode" label="概念编码" references=""/>
    <column name="ConceptName" label="概念名称" words="子类概念|三级概念" category="true"/>
    <column name="SubclassName" label="二级概念" words="2级概念|概念分支|分支|子类|二级分类|中类" category="true"/>
    <column name="ClassName" label="一级概念" words="1级概念|概念大类|大类|一级分类" category="true"/>
    <column name="ConceptEngName" label="概念英文名称" words="英文名称|英文名"/>
    <column name="BeginDate" label="概念起始日期" words="概念生成日期|概念纳入日期"/>
    <column name="EndDate" label="概念终止日期" words="-日期"/>
    <column name="ConceptState" label="概念状态" codes="1=正常|0=终止"/>
    <column name="Remark" words="概念说明|概念介绍|概念定义|概念描述"/>
  </table>

  <table name="LC_IndexComponent" label="指数成分" words="成分股|成份股|指数成分股|样本股|constituents" grain="member" kinds="stock" key="SecuInnerCode"
         date="InDate" until="OutDate" many="true">
    <default label="现有成分" en="current members" unless="InDate|OutDate">Flag = 1</default>
    <column name="SecuInnerCode" references="SecuMain.InnerCode"/>
    <column name="IndexInnerCode" label="所属指数" references="SecuMain.InnerCode" lookup="SecuMain.SecuAbbr"/>
    <column name="Flag" label="是否现有成分" codes="1=是|0=否"/>
  </table>
  <table name="LC_COConcept|LC_IndexComponent">
    <column name="InDate" label="调入日期" words="纳入日期|纳入时间|调入时间|入选日期|调入|纳入|date added"/>
    <column name="OutDate" label="调出日期" words="剔除日期|调出时间|调出|剔除|date removed"/>
  </table>

  <!-- The subject of these two is an industry, chosen by its name. Their totals cover the whole market. -->
  <table name="LC_IndustryValuation" label="行业估值" words="industry valuation" grain="day" key="IndustryName" date="TradingDay">
    <column name="TradingDay" label="交易日"/>
    <column name="TotalMV" label="行业总市值" words="行业市值|总市值|市值|industry market cap" unit="元"/>
    <column name="NegotiableMV" label="行业A股流通市值" words="行业流通市值|流通市值" unit="元"/>
    <column name="PE_TTM" label="行业市盈率(TTM)" words="行业市盈率|市盈率|市盈率TTM|PE|PE TTM|PE(TTM)|P/E|滚动市盈率|行业PE"/>
    <column name="PE_LYR" label="行业静态市盈率" words="静态市盈率|静态PE|市盈率LYR|PE LYR"/>
    <column name="PB_LF" label="行业市净率" words="市净率|PB|P/B|行业PB"/>
    <column name="PS_TTM" label="行业市销率(TTM)" words="行业市销率|市销率|PS"/>
    <column name="PCF_TTM" label="行业市现率(TTM)" words="行业市现率|市现率|PCF"/>
    <column name="PE_*|PB_*|PS_*|PCF_*" unit="倍"/>
    <column name="DividendRatio" label="行业股息率" words="股息率|dividend yield|滚动股息率" unit="%"/>
    <column name="FreeFloatMV" words="自由流通市值|行业自由流通市值"/>
    <column name="PS_LYR" words="静态市销率"/>
    <column name="PCF_LYR" words="静态市现率"/>
  </table>

  <table name="LC_IndFinIndicators" label="行业财务指标" grain="report" key="IndustryName" date="EndDate" many="check" note="描述行业，不是单个公司">
    <column name="EndDate" label="报告期"/>
    <column name="InfoPublDate" label="披露日期" words="公布日期"/>
    <column name="IndOperating*|IndNet*|IndNP*|IndTotalAssets" unit="元" scale="1e4"/>
    <column name="IndTotalShares" unit="股" scale="1e4"/>
    <column name="IndNPParentComOwners" words="行业归母净利润"/>
    <column name="ROE" words="行业净资产收益率|行业ROE"/>
    <column name="GrossIncomeRatio" label="行业毛利率" words="-销售毛利率"/>
    <column name="NetProfitRatio" label="行业净利率" words="-销售净利率"/>
    <column name="DebtAssetsRatio" label="行业资产负债率" words="-资产负债率"/>
    <column name="IndOperatingRevenue" words="行业营收|行业收入|行业总营收"/>
    <column name="IndNetProfit" words="行业净利|行业利润"/>
    <column name="InventoryTRate" words="行业存货周转率"/>
    <column name="TotalAssetTRate" words="行业总资产周转率"/>
    <column name="ARTRate" words="行业应收账款周转率"/>
    <column name="CurrentRatio" words="行业流动比率"/>
    <column name="QuickRatio" words="行业速动比率"/>
    <column name="EPSAvg" words="行业每股收益|行业EPS"/>
    <column name="ROIC" words="行业ROIC|行业投入资本回报率"/>
  </table>

  <table name="LC_IndustryValuation|LC_IndFinIndicators">
    <default label="申万2021版" en="Shenwan 2021">Standard = 41</default>
    <column name="IndustryName" label="行业名称" category="true"/>
    <column name="IndustryNum|IndustryCode" references=""/>
    <column name="Classification" label="行业级别" codes="1=一级行业|2=二级行业|3=三级行业"/>
    <column name="ListedSecuNum" label="行业上市证券数量" words="上市证券数量" unit="只"/>
  </table>
  <table name="LC_IndustryValuation|LC_IndFinIndicators|LC_ExgIndChange">
    <column name="Standard" label="行业分类标准" codes="41=申万行业分类2021版|24=申万行业分类2014版" note="2021版在这里是 41，在 LC_ExgIndustry 是 38，不可按它连接"/>
  </table>
</pack>
