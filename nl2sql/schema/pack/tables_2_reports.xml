<?xml version="1.0" encoding="UTF-8"?>
<!-- The Gildata schema: financial statements and the other parts of a periodic report. -->
<pack>
  <table name="LC_IncomeStatementAll" label="利润表" words="损益表|income statement" note="数额自年初累计，不可跨报告期相加">
    <column name="*" unit="元" scale="1"/>
    <column name="OperatingRevenue" role="revenue" label="营业收入"/>
    <column name="TotalOperatingRevenue" role="total_revenue" label="营业总收入"/>
    <column name="OperatingCost" role="cost" label="营业成本"/>
    <column name="OperatingExpense" role="selling_expense" label="销售费用"/>
    <column name="AdministrationExpense" role="admin_expense" label="管理费用"/>
    <column name="FinancialExpense" role="finance_expense" label="财务费用"/>
    <column name="RAndD" role="rd_expense" label="研发费用"/>
    <column name="OperatingProfit" role="operating_profit" label="营业利润"/>
    <column name="TotalProfit" role="total_profit" label="利润总额"/>
    <column name="IncomeTaxCost" role="income_tax" label="所得税费用"/>
    <column name="NetProfit" role="net_profit" label="净利润" note="含少数股东损益"/>
    <column name="NPParentCompanyOwners" role="parent_profit" label="归母净利润"/>
    <column name="BasicEPS" role="eps" label="基本每股收益"/>
    <column name="DilutedEPS" label="稀释每股收益" words="diluted EPS"/>
    <column name="TotalOperatingCost" label="营业总成本" words="总成本|total operating cost"/>
    <column name="OperatingTaxSurcharges" label="税金及附加" words="taxes and surcharges"/>
    <column name="InvestIncome" label="投资收益" words="investment income"/>
    <column name="FairValueChangeIncome" label="公允价值变动收益"/>
    <column name="NonoperatingIncome" label="营业外收入" words="non-operating income"/>
    <column name="NonoperatingExpense" label="营业外支出" words="non-operating expenses"/>
    <column name="MinorityProfit" label="少数股东损益" words="minority profit"/>
    <column name="TotalCompositeIncome" label="综合收益总额" words="综合收益|comprehensive income"/>
    <column name="NetInterestIncome" label="利息净收入" words="净利息收入|net interest income"/>
    <column name="InterestFinExp" label="利息费用" words="interest expense"/>
    <column name="OCIForeignCurrencyFSA" label="外币报表折算差额" words="-WBCWNCFL"/>
  </table>

  <table name="LC_BalanceSheetAll" label="资产负债表" words="balance sheet">
    <column name="*" unit="元" scale="1"/>
    <column name="TotalAssets" role="assets" label="总资产" words="资产总额|资产合计"/>
    <column name="TotalLiability" role="liabilities" label="总负债" words="负债总额|负债总计"/>
    <column name="TotalShareholderEquity" role="equity" label="所有者权益"/>
    <column name="SEWithoutMI" role="parent_equity" label="归母净资产" words="归母权益|归母股东权益|归母所有者权益"/>
    <column name="TotalCurrentAssets" role="current_assets" label="流动资产"/>
    <column name="TotalCurrentLiability" role="current_liabilities" label="流动负债"/>
    <column name="CashEquivalents" role="cash" label="货币资金"/>
    <column name="Cash" label="货币资金(不含存放央行款项)" words="-货币资金"/>
    <column name="Inventories" role="inventory" label="存货"/>
    <column name="AccountReceivable" role="receivables" label="应收账款"/>
    <column name="TotalNonCurrentAssets" label="非流动资产" words="non-current assets"/>
    <column name="TotalNonCurrentLiability" label="非流动负债" words="non-current liabilities"/>
    <column name="AdvancePayment" label="预付款项" words="预付款|预付账款|prepayments"/>
    <column name="AdvanceReceipts" label="预收款项" words="预收款|预收账款|advance receipts"/>
    <column name="BillReceivable" label="应收票据" words="notes receivable"/>
    <column name="FixedAssets" label="固定资产" words="fixed assets"/>
    <column name="ConstruInProcess" label="在建工程" words="construction in progress"/>
    <column name="IntangibleAssets" label="无形资产" words="intangible assets"/>
    <column name="GoodWill" label="商誉" words="goodwill"/>
    <column name="LongtermEquityInvest" label="长期股权投资" words="long-term equity investments"/>
    <column name="ShortTermLoan" label="短期借款" words="短期贷款|短借|short-term loans|short-term borrowings"/>
    <column name="LongtermLoan" label="长期借款" words="长期贷款|长借|long-term loans|long-term borrowings"/>
    <column name="AccountsPayable" label="应付账款" words="accounts payable"/>
    <column name="BondsPayable" label="应付债券" words="bonds payable"/>
    <column name="ContractLiability" label="合同负债" words="contract liabilities"/>
    <column name="PaidInCapital" label="实收资本" words="paid-in capital"/>
    <column name="CapitalReserveFund" label="资本公积" words="资本公积金|capital reserve"/>
    <column name="SurplusReserveFund" label="盈余公积" words="盈余公积金|surplus reserve"/>
    <column name="RetainedProfit" label="未分配利润" words="retained earnings"/>
    <column name="MinorityInterests" label="少数股东权益" words="minority interests"/>
  </table>

  <table name="LC_CashFlowStatementAll" label="现金流量表" words="cash flow statement" note="数额自年初累计，不可跨报告期相加">
    <column name="*" unit="元" scale="1"/>
    <column name="NetOperateCashFlow" role="operating_cash" label="经营活动现金流量净额" words="经营性现金流|经营活动现金流|经营现金流净额|经营性现金流净额"/>
    <column name="FixIntanOtherAssetAcquiCash" role="capex" label="资本开支"/>
    <column name="NetInvestCashFlow" label="投资活动现金流量净额" words="投资现金流|投资活动现金流|投资性现金流|investing cash flow"/>
    <column name="NetFinanceCashFlow" label="筹资活动现金流量净额" words="筹资现金流|筹资活动现金流|融资现金流|financing cash flow"/>
    <column name="SubtotalOperateCashInflow" label="经营活动现金流入" words="经营现金流入|operating cash inflow"/>
    <column name="SubtotalOperateCashOutflow" label="经营活动现金流出" words="经营现金流出|operating cash outflow"/>
    <column name="SubtotalInvestCashInflow" label="投资活动现金流入"/>
    <column name="SubtotalInvestCashOutflow" label="投资活动现金流出"/>
    <column name="SubtotalFinanceCashInflow" label="筹资活动现金流入"/>
    <column name="SubtotalFinanceCashOutflow" label="筹资活动现金流出"/>
    <column name="GoodsSaleServiceRenderCash" words="销售收现|销售商品收到的现金"/>
    <column name="CashEquivalentIncrease" words="现金净增加额|net increase in cash"/>
    <column name="EndPeriodCashEquivalent" words="期末现金及现金等价物余额|期末现金余额"/>
    <column name="NetProfit" label="净利润(现金流量表附注)" words="-净利润"/>
    <column name="FinancialExpense" label="财务费用(现金流量表附注)" words="-财务费用"/>
  </table>

  <table name="LC_IntAssetsDetail" label="研发投入明细" words="研发情况">
    <column name="InnerCode" references=""/>
    <column name="TotalRDInput" label="研发投入" words="研发投入总额|研发投入金额|研发总投入|研发支出|R&amp;D spending|R&amp;D investment" unit="元"/>
    <column name="ExpensedRDInput" label="费用化研发投入" words="费用化研发支出" unit="元"/>
    <column name="CapitalizedRDInput" label="资本化研发投入" words="资本化研发支出" unit="元"/>
    <column name="RDInputRatio" label="研发投入占营收比例" words="研发投入占比|研发强度|研发投入占营业收入的比例|R&amp;D intensity" unit="%"/>
    <column name="CapitalizedRDInputR" label="资本化研发投入占比" words="资本化研发占比|研发资本化率" unit="%"/>
    <column name="RDStaffNum" label="研发人员数量" words="研发人员|研发人数|研发人员数|研发人员人数|R&amp;D staff" unit="人"/>
    <column name="RDStaffNumRatio" label="研发人员占比" words="研发人员比例" unit="%"/>
    <column name="CoreTechnicalStaffNum" label="核心技术人员数量" words="核心技术人员" unit="人"/>
  </table>

  <table name="LC_MainOperIncome" label="主营业务构成" words="主营构成|收入构成|营收构成|业务构成|revenue breakdown" many="true"
         note="同一笔收入按行业、产品、地区各分一次，且含合计行">
    <default label="按产品" en="by product" unless="Project">Classification = 20</default>
    <default label="一级明细，不含合计" en="first-level items" unless="Project">Level = 1</default>
    <column name="Classification" label="分类方式" codes="10=按行业|20=按产品|30=按地区"/>
    <column name="Project" label="经营项目" words="主营业务产品|主营产品|业务项目|产品名称|segment"/>
    <column name="MainOperIncome" label="项目收入" words="产品收入|分项收入|segment revenue" unit="元"/>
    <column name="MainOperCost" label="项目成本" words="产品成本|segment cost" unit="元"/>
    <column name="MainOperProfit" label="项目利润" words="产品利润|segment profit" unit="元"/>
    <column name="GrossProfit" label="项目毛利率" words="-毛利率|产品毛利率|segment margin" unit="%" scale="100"/>
    <column name="MainIncomeGrowRateYOY|MainICostGrowRateYOY" unit="%" scale="100"/>
    <column name="Level" label="层级" note="0 是合计，1 是一级明细，99 是不参与加总的其中项"/>
  </table>

  <table name="LC_IncomeStatementAll|LC_BalanceSheetAll|LC_CashFlowStatementAll|LC_IntAssetsDetail|LC_MainOperIncome">
    <default label="合并报表" en="consolidated">IfMerged = 1</default>
    <default label="未调整" en="as first reported">IfAdjusted = 2</default>
    <default label="定期报告" en="periodic reports" unless="InfoSource|InfoSourceCode">BulletinType = 20</default>
    <column name="ID|JSID|CompanyCode|If*|*Type|AccountingStandards|InfoSourceCode" unit=""/>
    <column name="IfMerged" label="报表口径" codes="1=合并报表|2=母公司报表"/>
    <column name="IfAdjusted" label="是否调整" codes="1=调整后|2=未调整|4=7至9月未调整|5=7至9月调整后"/>
    <column name="BulletinType" label="公告类别" codes="10=发行上市书|20=定期报告|30=业绩快报|70=临时公告"/>
    <column name="InfoSourceCode" label="报告类型" codes="110101=年度报告|110102=半年度报告|110103=第一季报|110104=第三季报"/>
  </table>

  <table name="LC_IncomeStatementAll|LC_CashFlowStatementAll|LC_IntAssetsDetail|LC_MainOperIncome" accumulates="true"/>

  <table name="LC_AuditOpinion" label="审计记录" words="审计报告">
    <default label="财务报表审计" en="audit of the statements">AuditReportsType = 1</default>
    <column name="AuditReportsType" label="审计报告类型" codes="1=财务报表审计报告|2=内部控制审计报告"/>
    <column name="AccountingFirms" label="审计的会计师事务所" words="审计机构|审计所|审计单位|auditor" category="true"/>
    <column name="CPA" label="签字会计师" words="签字注册会计师|signing accountants"/>
    <column name="OpinionType" label="审计意见" words="意见|意见类型|audit opinion"
            codes="1=无保留意见|2=无保留意见带解释性说明|3=保留意见|4=无法表示意见|5=否定意见|6=未经审计"/>
    <column name="InstiBelongedCode" references="LC_InstiArchive.CompanyCode" lookup="LC_InstiArchive.ChiName"/>
  </table>

  <table name="LC_OperatingStatus" label="经营情况述评" words="经营情况|经营状况">
    <column name="OperatingStatement" label="经营述评" words="管理层讨论|management discussion"/>
  </table>

  <table name="LC_RewardStat" label="管理层报酬统计">
    <column name="TotalYearPay" label="管理层报酬总额" unit="元"
            words="薪酬总额|管理层薪酬|管理层报酬|管理层总薪酬|高管薪酬|高管薪酬总额|年度薪酬总额|management pay"/>
    <column name="NumPayManagers" label="领薪管理层人数" words="管理层人数|领取报酬人数" unit="人"/>
    <column name="High3Directors" label="前三名董事报酬" words="前三名董事的报酬|前三董事报酬|前三名董事薪酬|前三董事薪酬" unit="元"/>
    <column name="High3Managers" label="前三名高管报酬" words="前三名高管的报酬|前三高管薪资|前三名高管薪酬|前三高管薪酬|前三高管报酬" unit="元"/>
  </table>

  <table name="LC_SuppCustDetail" label="供应商与客户" words="客户与供应商|customers and suppliers" many="true">
    <default label="不含合计行" en="without total rows">SerialNumber &lt; 990</default>
    <column name="RelationType" label="关系" codes="4=客户|6=供应商"/>
    <column name="SerialNumber" label="客户或供应商排名" codes="999=前五名合计|990=前五名中的关联方合计"/>
    <column name="RelatedPartyName" label="客户或供应商名称" words="客户名称|供应商名称"/>
    <column name="TradingValue" label="交易金额" words="销售额|采购额|销售金额|采购金额" unit="元"/>
    <column name="Ratio" label="销售或采购占比" words="-占比|销售占比|采购占比" unit="%"/>
  </table>

  <table name="LC_Staff" label="职工构成" words="员工构成|人员构成|员工结构|人才结构|staff breakdown" grain="balance"
         note="同一批人按总数、专业、学历各列一次；离退人数是累计数">
    <default label="合并口径" en="whole group">MergeMark = 1</default>
    <default label="职工总数" en="all staff" unless="TypeName|TypeCode">ClassfiedMethod = 9000</default>
    <column name="MergeMark" label="口径" codes="1=合并|2=母公司"/>
    <column name="ClassfiedMethod" label="分类方式" codes="9000=全体职工|3000=专业构成|5000=教育程度|7000=年龄结构|9300=离退人数"/>
    <column name="TypeName" label="人员类别" words="学历|岗位类别" category="true"/>
    <column name="EmployeeSum" label="员工人数" unit="人"
            words="员工|职工|人数|员工数|员工总数|职工总数|职工人数|员工总人数|雇员人数|employees|headcount|number of employees"/>
  </table>

  <table name="LC_IncomeStatementAll|LC_BalanceSheetAll|LC_CashFlowStatementAll|LC_IntAssetsDetail|LC_MainOperIncome|LC_AuditOpinion|LC_OperatingStatus|LC_RewardStat|LC_SuppCustDetail" grain="report"/>
  <table name="LC_IncomeStatementAll|LC_BalanceSheetAll|LC_CashFlowStatementAll|LC_IntAssetsDetail|LC_MainOperIncome|LC_AuditOpinion|LC_OperatingStatus|LC_RewardStat|LC_SuppCustDetail|LC_Staff"
         kinds="stock" key="CompanyCode" date="EndDate">
    <column name="CompanyCode" references="SecuMain.CompanyCode"/>
    <column name="EndDate" label="报告期" words="截止日期|报告期末|reporting period"/>
    <column name="InfoPublDate" role="published" label="披露日期"/>
  </table>

  <table name="HK_EmployeeChange" label="港股员工人数" grain="balance" kinds="hk" key="InnerCode" date="EffectiveDate">
    <default label="有效记录" en="valid records">IfEffected = 1</default>
    <column name="InnerCode" references="HK_SecuMain.InnerCode"/>
    <column name="InfoPublDate" role="published" label="披露日期"/>
    <column name="QuaBeforeChange" label="变更前员工人数" words="变动前员工人数" unit="人"/>
    <column name="QuaAfterChange" label="员工人数" unit="人"
            words="变更后员工人数|员工|员工数|员工数量|员工总数|职工总数|雇员人数|employees|headcount|number of employees"/>
  </table>
</pack>
