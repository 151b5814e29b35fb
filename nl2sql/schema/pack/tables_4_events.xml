<?xml version="1.0" encoding="UTF-8"?>
<!-- The Gildata schema: dividends, issues, and announced events. -->
<pack>
  <table name="LC_Dividend" label="分红" words="派息|现金分红|分红方案|利润分配|派现|dividend|dividends" key="InnerCode" date="EndDate"
         note="EndDate 是分红所属的财年，实施日多在次年；已实施的方案 EventProcedure = 3131">
    <default label="有分红的方案" en="plans with a payout">IfDividend = 1</default>
    <column name="EndDate" label="分红所属报告期" words="分红年度"/>
    <column name="IfDividend" label="是否分红" codes="0=否|1=是"/>
    <column name="EventProcedure" label="方案进程" codes="1001=预案|3131=方案实施"/>
    <column name="CashDiviRMB" label="每10股派现(含税)" unit="元"
            words="每10股派现|每10股派息|每10股分红|每十股派现|每十股分红|10派|税前派现|派现比例|dividend per 10 shares"/>
    <column name="ActualCashDiviRMB" label="每10股派现(税后)" words="税后派现|实派" unit="元"/>
    <column name="TotalCashDiviComRMB" label="派现总额" unit="元"
            words="分红总额|分红金额|现金分红总额|合计派现金额|派现金额|分红总金额|派息总额|total dividend"/>
    <column name="RightRegDate" label="股权登记日" words="登记日|record date"/>
    <column name="ExDiviDate" label="除权除息日" words="除息日|除权日|除息|ex-dividend date"/>
    <column name="ToAccountDate" label="红利到账日" words="派息日|到账日|payment date"/>
    <column name="DividendImplementDate" role="published" label="分红实施公告日" words="实施公告日|实施公告日期"/>
  </table>

  <table name="LC_AShareSeasonedNewIssue" label="增发" words="股票增发|seasoned offering|seasoned offerings" key="InnerCode" date="InitialInfoPublDate">
    <default label="不含已终止的方案" en="without abandoned plans" unless="EventProcedureCode">COALESCE(IfEffected, 1) = 1</default>
    <column name="IfEffected" label="是否有效" codes="1=是|2=否"/>
    <column name="IssueType" label="增发类别" words="增发类型" codes="21=非公开增发|22=公开增发|23=非公开增发配套融资" note="非公开增发即定向增发(定增)"/>
    <column name="IssuePrice" label="增发价" words="发行价|发行价格|增发价格|issue price" unit="元"/>
    <column name="IssueVol" label="增发数量" words="发行数量|增发股数|发行股数|shares issued" unit="股"/>
    <column name="PlannedProceeds" label="预计募集资金总额" words="预计募集资金|计划募资|拟募资" unit="元"/>
    <column name="SNIProceeds" label="增发募集资金总额" words="募集资金总额|募资总额|募集资金|proceeds" unit="元"/>
    <column name="SNINetProceeds" label="增发募集资金净额" words="募集资金净额|募资净额|net proceeds" unit="元"/>
    <column name="IssueCost" label="发行费用总额" words="发行费用|增发费用" unit="元"/>
    <column name="IssueStartDate" label="发行起始日" words="发行日期|增发日期"/>
  </table>

  <table name="LC_ASharePlacement" label="配股" words="rights issue|rights issues" key="InnerCode" date="ExRightDate">
    <column name="PlaPrice" label="配股价" words="配股价格|rights price" unit="元"/>
    <column name="ActualPlaRatio" label="实际配股比例(每10股)" words="实际配股比例|配股比例|10配|实际10配" unit="股"/>
    <column name="ActualPlaVol" label="实际配股数量" words="配股数量|配股股数" unit="股"/>
    <column name="PlaProceeds" label="配股募集资金" words="募集资金|募集资金总额|募资总额|proceeds" unit="元"/>
    <column name="PlaNetProceeds" label="配股募集资金净额" words="募资净额|净募资|net proceeds" unit="元"/>
    <column name="PlaCost" label="发行费用总额" words="发行费用|配股费用" unit="元"/>
  </table>

  <table name="LC_LegalDistribution" label="法人配售" words="配售|战略配售|战略投资者" key="InnerCode" date="InfoPublDate">
    <column name="DistributionSum" label="本次配售总股数" unit="股" note="每行重复同一个总数，不可相加"/>
    <column name="AquiredSum" label="获配股数" words="获配数量|配售数量" unit="股"/>
    <column name="AquirerName" label="获配对象" words="获配方|获配机构"/>
    <column name="DistributionReason" label="配售原因" note="发行新股即上市时的配售"/>
    <column name="SecuCode" label="获配对象证券代码" words="-证券代码" references=""/>
  </table>

  <table name="LC_SuspendResumption" label="停牌记录" words="停牌|停复牌|suspension|suspensions" key="InnerCode" date="SuspendDate">
    <column name="SuspendDate" label="停牌日期" words="停牌日|停牌起始日|suspension date"/>
    <column name="ResumptionDate" label="复牌日期" words="复牌日|复牌|resumption date"/>
    <column name="SuspendReason" label="停牌原因" words="原因|reason"/>
    <column name="SuspendTime" label="停牌时点" words="-停牌时间"/>
    <column name="ResumptionTime" label="复牌时点" words="-复牌时间"/>
  </table>

  <table name="LC_InvestorRa" label="投资者关系活动" words="调研|机构调研|投资者调研|调研活动|investor visits|investor relations activities" key="InnerCode" date="ReceptionDate">
    <column name="ReceptionDate" label="接待日期" words="调研日期|调研时间|活动日期"/>
    <column name="Place" label="调研地点" words="活动地点|接待地点"/>
    <column name="TmainContent" label="调研主要内容" words="调研内容"/>
    <column name="ListingCreper" label="接待人员"/>
  </table>
  <table name="LC_InvestorDetail" label="调研参与机构" grain="plain" many="true">
    <column name="RID" references="LC_InvestorRa.ID"/>
    <column name="Participant" label="调研机构" words="参与机构|参与调研的机构|visiting institution"/>
    <column name="PersonalName" label="调研人员"/>
  </table>

  <table name="PS_NewsSecurity" label="舆情" words="舆情事件|新闻|news" key="InnerCode" date="EventDate" note="实际库里 EventDate 多为空">
    <column name="EventDate" label="事件时间" words="事件发生时间|事件日期"/>
    <column name="EventName" label="事件名称" category="true"/>
    <column name="EventType" label="事件类别" references="PS_EventStru.EventCode" lookup="PS_EventStru.EventName"/>
    <column name="EmotionDirection" label="情感方向" words="情感倾向|sentiment" codes="FCC0000002Q9=正面|FCC0000002QF=中性|FCC0000002QA=负面"/>
  </table>
  <table name="PS_EventStru" label="舆情事件体系">
    <column name="EventCode|FEventCode" references=""/>
  </table>

  <table name="LC_Dividend|LC_AShareSeasonedNewIssue|LC_ASharePlacement|LC_LegalDistribution|LC_SuspendResumption|LC_InvestorRa|PS_NewsSecurity"
         grain="event" kinds="stock" many="true">
    <column name="InnerCode" references="SecuMain.InnerCode"/>
    <column name="CompanyCode" references=""/>
    <column name="InitialInfoPublDate" role="published" label="首次公告日期"/>
    <column name="InfoPublDate" role="published" label="披露日期"/>
  </table>

  <table name="LC_Warrant" label="担保" words="对外担保|担保事项|担保事件|担保信息|担保项目|guarantee|guarantees" note="是担保，不是权证；金额默认取最新金额">
    <column name="LatestGuaranteeSum" label="最新担保金额" words="担保金额|担保额|担保总额|金额|guarantee amount" unit="元"/>
    <column name="FirstGuaranteeSum" label="首次担保金额" unit="元"/>
    <column name="GuarantorCompany" label="担保方" words="担保人|guarantor"/>
    <column name="SecuredParty" label="被担保方" words="被担保人|担保对象|guaranteed party"/>
    <column name="SecuredPartyAssociation" label="被担保方与公司的关系" note="子公司是 10"/>
    <column name="GuarantorAssociation" label="担保方与公司的关系"/>
    <column name="GuaranteeTerm" label="担保期限" words="期限" unit="月"/>
    <column name="LendBank" label="借款银行" words="贷款银行"/>
  </table>

  <table name="LC_Credit" label="借贷" words="借款|贷款|借贷事件|借贷信息|loan|loans" note="金额默认取最新金额">
    <column name="LatestLoanSum" label="最新借贷金额" words="借贷金额|借款金额|贷款金额|金额|loan amount" unit="元"/>
    <column name="FirstLoanSum" label="首次借贷金额" unit="元"/>
    <column name="Borrower" label="借款方" words="借款人|借贷方|borrower"/>
    <column name="Lender" label="出借方" words="贷款方|贷款人|贷款银行|借款银行|lender"/>
    <column name="BorrowerAssociation" label="借款方与公司的关系"/>
    <column name="LenderAssociation" label="出借方与公司的关系"/>
    <column name="YearRate" label="年利率" words="利率|借款利率|贷款利率|interest rate" unit="%" scale="100" about="5"/>
    <column name="LoanTerm" label="借贷期限" words="借款期限|贷款期限|期限" unit="月"/>
  </table>
  <table name="LC_Warrant|LC_Credit">
    <column name="RenewalTerm" unit="月"/>
  </table>

  <table name="LC_EntrustInv" label="委托理财" words="理财|购买理财|entrusted investment|wealth management">
    <column name="EntrustFinanceSum" label="理财金额" words="委托理财金额|金额" unit="元"/>
    <column name="EntrustFinanceTerm" label="委托期限" words="理财期限|期限" unit="月"/>
    <column name="ActualIncome" label="实现收益" words="理财收益" unit="元"/>
  </table>

  <table name="LC_MajorContract" label="重大合同" words="合同|重大经营合同|经营合同|major contract|major contracts">
    <column name="AmountInvolved" label="合同金额" words="金额|contract value" unit="元"/>
    <column name="ContractObject" label="合同标的" words="标的"/>
    <column name="AgreementDate" label="签订日期" words="签署日期|合同日期|签订"/>
    <column name="ContractPeriod" label="合同期限" words="期限" unit="月"/>
  </table>

  <table name="LC_Regroup" label="资产重组" words="重组|重大资产重组|重组信息|restructuring|restructurings">
    <column name="EventType" label="重组类型"/>
  </table>

  <table name="LC_SuitArbitration" label="诉讼仲裁" words="诉讼|仲裁|官司|涉诉|lawsuit|lawsuits|litigation">
    <column name="LatestSuitSum" label="最新涉诉金额" words="涉案金额|诉讼金额|涉诉金额|金额" unit="元"/>
    <column name="Plaintiff" label="原告" words="plaintiff"/>
    <column name="Defendant" label="被告" words="defendant"/>
    <column name="SubjectMatterStat" label="案由" words="纠纷类型|cause of action" category="true"/>
    <column name="SubjectMatter" label="案由类别" words="-案由"/>
    <column name="InquisitionInstitute" label="审理机构" words="审理法院|法院|court"/>
  </table>

  <table name="LC_CapitalInvest" label="募资投向" words="募投项目|资金投向|募集资金投向|use of proceeds">
    <column name="InnerCode" references=""/>
    <column name="InvestProject" label="募投项目名称" words="项目名称"/>
    <column name="PlannedSum" label="计划投入金额" words="计划投资额" unit="元"/>
    <column name="ActualSum" label="实际投入金额" words="-实际配售股票数量" unit="元"/>
  </table>

  <table name="LC_Business" label="经营范围变更" words="业务范围变更|业务变更|change of business scope">
    <column name="MainBusiness" label="主要业务" words="从事业务"/>
    <column name="BusinessMajor" label="变更后的经营范围" words="-经营范围-主营"/>
    <column name="CSRCInduCategory" label="证监会行业代码"/>
    <column name="ChangeReason" label="变更原因" words="-简称变更原因"/>
  </table>

  <table name="LC_NameChange" label="公司更名" words="更名|改名|名称变更|全称变更|公司名称变更|变更公司名称|name change|name changes">
    <default label="有更名日期的记录" en="records with a date of change" unless="InfoPublDate|ChiName|ChiNameAbbr|EngName">ChangeDate IS NOT NULL</default>
    <column name="ChangeDate" label="更名日期" words="改名日期|更名时间" note="最初的名称没有这个日期"/>
    <column name="ChiName" label="历次名称" words="-中文名称|曾用名|历史名称|former name"/>
  </table>
  <table name="LC_NameChange|LC_Business">
    <default label="不含被否决的" en="without rejected ones">COALESCE(IfPassed, 0) = 0</default>
    <column name="IfPassed" label="是否否决" codes="0=否|1=是"/>
  </table>

  <table name="LC_Warrant|LC_Credit|LC_EntrustInv|LC_MajorContract|LC_Regroup|LC_SuitArbitration|LC_CapitalInvest|LC_Business|LC_NameChange"
         grain="event" kinds="stock" key="CompanyCode" date="InfoPublDate" many="true">
    <column name="CompanyCode" references="SecuMain.CompanyCode"/>
    <column name="InfoPublDate" role="published" label="披露日期"/>
    <column name="InitialInfoPublDate" label="首次公告日期" words="首次披露日期"/>
    <column name="EventContent" label="事件内容" words="事项内容"/>
    <column name="EventProcedure" label="事件进程" words="进展|进度" codes="1001=预案|1004=决案|1019=实施中|1022=实施完成"/>
    <column name="ObjectName" label="交易对象" words="交易对手|对手方|counterparty"/>
  </table>
  <table name="LC_NameChange" date="ChangeDate"/>

  <!-- A penalty need not concern a listed company, so the table has no kind: its subject is the party. -->
  <table name="LC_ViolatiParty" label="违规处罚" words="处罚|违规|受到处罚|被处罚|penalty|penalties|violations" grain="event" date="BeginDate" many="true"
         note="一个事件的每个当事人和每项处罚各占一行">
    <column name="PartyName" label="当事人" words="被处罚方|处罚对象|受罚机构|证券公司" category="true"/>
    <column name="RelataCompany" label="关联上市公司" references="SecuMain.CompanyCode"/>
    <column name="BeginDate" label="处罚日期"/>
    <column name="AmountInvolved" label="处罚金额" words="罚款|罚款金额|fine" unit="元"/>
    <column name="PenalOrg" label="处罚机构类别" words="-处罚机构"/>
    <column name="PenalOrgCode" label="处罚机构" references="LC_InstiArchive.CompanyCode" lookup="LC_InstiArchive.ChiName"/>
    <column name="ViolationStatement" label="违规说明" words="违规原因|处罚原因"/>
  </table>

  <table name="MF_Dividend" label="基金分红" words="分红|派现|收益分配|dividend|dividends" grain="event" kinds="fund" key="InnerCode" date="DividendImplementDate" many="true">
    <default label="有分红的方案" en="plans with a payout">IfDistributed = 1</default>
    <column name="InnerCode" references="SecuMain.InnerCode"/>
    <column name="InfoPublDate" role="published" label="披露日期"/>
    <column name="IfDistributed" label="是否分红" codes="0=否|1=是"/>
    <column name="DividendRatioBeforeTax" label="每10份派现(含税)" words="派现比例|税前分红|税前派现|分红比例|每10份分红|每10份派现" unit="元"/>
    <column name="ActualRatioAfterTax" label="每10份派现(税后)" words="税后分红|税后派现|实派比例" unit="元"/>
    <column name="Dividendsum" label="派现金额合计" unit="元" note="实际库里几乎全空，比较分红请用每10份派现"/>
    <column name="ExRightDate" label="除息日" words="ex-dividend date"/>
    <column name="DividendImplementDate" label="分红实施公告日" words="分红日期"/>
    <column name="TransCode" references=""/>
  </table>

  <table name="MF_FundProdName" label="基金名称记录" grain="plain" kinds="fund" key="InnerCode" many="true">
    <default label="现行名称" en="current names" unless="EffectiveDate">IfEffected = 1</default>
    <column name="InnerCode" references="SecuMain.InnerCode"/>
    <column name="InfoType" label="名称类别" codes="1=证券交易所简称|4=证监会简称|6=公告披露简称|8=基金全称"/>
    <column name="DisclName" label="披露名称"/>
    <column name="TransCode" references=""/>
  </table>
</pack>
