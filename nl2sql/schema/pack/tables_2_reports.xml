<?xml version="1.0" encoding="UTF-8"?>
<!-- The Gildata schema: financial statements and the other parts of a periodic report. -->
<pack>
  <table name="LC_IncomeStatementAll" label="利润表" words="损益表|income statement" note="数额自年初累计，不可跨报告期相加">
    <column name="*" unit="元" scale="1"/>
    <column name="OperatingRevenue" role="revenue" label="营业收入" words="销售额|营收规模|收入规模|top line|operating revenue|net sales|销售总额|营业总额"/>
    <column name="TotalOperatingRevenue" role="total_revenue" label="营业总收入" words="总收入"/>
    <column name="OperatingCost" role="cost" label="营业成本" words="成本|销售成本|COGS|cost of goods sold|cost of revenue"/>
    <column name="OperatingExpense" role="selling_expense" label="销售费用" words="营销费用|销售开支|营业费用|selling expense|sales expense|marketing expense|销售支出"/>
    <column name="AdministrationExpense" role="admin_expense" label="管理费用" words="管理开支|administrative expense|admin expense|G&amp;A"/>
    <column name="FinancialExpense" role="finance_expense" label="财务费用" words="finance expense|financial expense|finance cost"/>
    <column name="RAndD" role="rd_expense" label="研发费用" words="R&amp;D expense|R&amp;D cost|research and development expense"/>
    <column name="OperatingProfit" role="operating_profit" label="营业利润" words="经营利润|运营利润|operating income|营业盈利"/>
    <column name="TotalProfit" role="total_profit" label="利润总额" words="税前利润|总利润|税前盈利|pre-tax profit|pretax profit|pretax income|pre-tax income|income before tax"/>
    <column name="IncomeTaxCost" role="income_tax" label="所得税费用" words="企业所得税|所得税支出|tax expense|income tax expense"/>
    <column name="NetProfit" role="net_profit" label="净利润" note="含少数股东损益" words="税后利润|税后净利润|净收益|净盈利|earnings|net earnings|bottom line|盈利额"/>
    <column name="NPParentCompanyOwners" role="parent_profit" label="归母净利润" words="归属净利润|归属净利|股东应占利润|股东应占溢利|归母纯利|attributable net profit|net profit attributable to shareholders|net profit attributable to the parent|net income attributable to parent|母公司股东净利润|母公司股东的净利润|归属于股东的净利润|归属于上市公司普通股股东的净利润"/>
    <column name="BasicEPS" role="eps" label="基本每股收益" words="每股盈利|每股盈余|每股利润|每股净利润|基本EPS|earnings per share|每股净收益|每股基本收益"/>
    <column name="DilutedEPS" label="稀释每股收益" words="diluted EPS|稀释EPS|稀释后每股收益|diluted earnings per share|稀释性每股收益"/>
    <column name="TotalOperatingCost" label="营业总成本" words="总成本|total operating cost|营业总支出"/>
    <column name="OperatingTaxSurcharges" label="税金及附加" words="taxes and surcharges|税金附加|税金及附加费"/>
    <column name="InvestIncome" label="投资收益" words="investment income|投资损益|投资净收益"/>
    <column name="FairValueChangeIncome" label="公允价值变动收益" words="公允价值变动损益|公允价值变动"/>
    <column name="NonoperatingIncome" label="营业外收入" words="non-operating income|营业外收益"/>
    <column name="NonoperatingExpense" label="营业外支出" words="non-operating expenses|营业外开支"/>
    <column name="MinorityProfit" label="少数股东损益" words="minority profit|少数股东利润|少数股东净利润|归属于少数股东的净利润|少数股东收益"/>
    <column name="TotalCompositeIncome" label="综合收益总额" words="综合收益|comprehensive income"/>
    <column name="NetInterestIncome" label="利息净收入" words="净利息收入|net interest income"/>
    <column name="InterestFinExp" label="利息费用" words="interest expense|利息开支|财务费用中的利息费用"/>
    <!-- Since 2019 impairment is shown among the gains, where a loss is negative. Few statements have the older lines. -->
    <column name="AssetImpairmentLossP" label="资产减值损失" words="资产减值|asset impairment" note="损失为负"/>
    <column name="CreditImpairmentP" label="信用减值损失" words="信用减值|credit impairment" note="损失为负"/>
    <column name="AssetImpairmentLoss" label="资产减值损失(成本)" words="-资产减值损失"/>
    <column name="OCIForeignCurrencyFSA" label="外币报表折算差额" words="-WBCWNCFL"/>
    <column name="AssetDealIncome" words="资产处置损益"/>
    <column name="InvestIncomeAssociates" words="对联营企业和合营企业的投资收益|联营合营投资收益"/>
    <column name="SalesRevenue" words="主营收入|主业收入"/>
    <column name="SalesCost" words="主营成本"/>
    <column name="NetCommissionIncome" words="手续费净收入|净手续费收入|手续费佣金净收入"/>
    <column name="CommissionIncome" words="手续费及佣金收入"/>
    <column name="CommissionExpense" words="手续费及佣金支出"/>
    <column name="OperatingAndAdminExpense" words="业务及管理费用|业务管理费"/>
    <column name="NetProxySecuIncome" words="经纪业务净收入"/>
    <column name="NetSubIssueSecuIncome" words="承销净收入"/>
    <column name="NetTrustIncome" words="资管业务净收入"/>
    <column name="OtherOperatingRevenue" words="其他业务收入"/>
    <column name="ExchangeIncome" words="汇兑损益"/>
    <column name="OtherRevenue" words="other income"/>
    <column name="InterestIncomeFin" words="财务费用中的利息收入"/>
  </table>

  <table name="LC_BalanceSheetAll" label="资产负债表" words="balance sheet">
    <column name="*" unit="元" scale="1"/>
    <column name="TotalAssets" role="assets" label="总资产" words="资产总额|资产合计|资产总规模|资产总值|总资产规模|assets"/>
    <column name="TotalLiability" role="liabilities" label="总负债" words="负债总额|负债总计|负债规模|liabilities"/>
    <column name="TotalShareholderEquity" role="equity" label="所有者权益" words="权益总额|权益合计|总权益|equity|net assets|shareholders' equity|stockholders' equity"/>
    <column name="SEWithoutMI" role="parent_equity" label="归母净资产" words="归母权益|归母股东权益|归母所有者权益|归属净资产|归属于股东的权益|归属于股东的净资产"/>
    <column name="TotalCurrentAssets" role="current_assets" label="流动资产"/>
    <column name="TotalCurrentLiability" role="current_liabilities" label="流动负债" words="短期负债"/>
    <column name="CashEquivalents" role="cash" label="货币资金" words="货币现金|账面现金"/>
    <column name="Cash" label="货币资金(不含存放央行款项)" words="-货币资金"/>
    <column name="Inventories" role="inventory" label="存货" words="存货净额"/>
    <column name="AccountReceivable" role="receivables" label="应收账款" words="应收账款净额|accounts receivable|trade receivables|应收货款"/>
    <column name="TotalNonCurrentAssets" label="非流动资产" words="non-current assets|长期资产"/>
    <column name="TotalNonCurrentLiability" label="非流动负债" words="non-current liabilities|长期负债"/>
    <column name="AdvancePayment" label="预付款项" words="预付款|预付账款|prepayments|预付|预付货款"/>
    <column name="AdvanceReceipts" label="预收款项" words="预收款|预收账款|advance receipts|预收|预收货款"/>
    <column name="BillReceivable" label="应收票据" words="notes receivable"/>
    <column name="FixedAssets" label="固定资产" words="fixed assets|固定资产净额|固资|PP&amp;E|property, plant and equipment"/>
    <column name="ConstruInProcess" label="在建工程" words="construction in progress"/>
    <column name="IntangibleAssets" label="无形资产" words="intangible assets|无形资产净额"/>
    <column name="GoodWill" label="商誉" words="goodwill"/>
    <column name="LongtermEquityInvest" label="长期股权投资" words="long-term equity investments|长投|长股投"/>
    <column name="ShortTermLoan" label="短期借款" words="短期贷款|短借|short-term loans|short-term borrowings"/>
    <column name="LongtermLoan" label="长期借款" words="长期贷款|长借|long-term loans|long-term borrowings"/>
    <column name="AccountsPayable" label="应付账款" words="accounts payable|应付|应付款|payables|应付货款"/>
    <column name="BondsPayable" label="应付债券" words="bonds payable"/>
    <column name="ContractLiability" label="合同负债" words="contract liabilities"/>
    <column name="PaidInCapital" label="实收资本" words="paid-in capital|实收股本"/>
    <column name="CapitalReserveFund" label="资本公积" words="资本公积金|capital reserve"/>
    <column name="SurplusReserveFund" label="盈余公积" words="盈余公积金|surplus reserve"/>
    <column name="RetainedProfit" label="未分配利润" words="retained earnings|未分利润|未分配收益"/>
    <column name="MinorityInterests" label="少数股东权益" words="minority interests|少数股权|少数权益"/>
    <column name="OtherReceivable" words="其他应收|其他应收账款|other receivables"/>
    <column name="OtherPayable" words="其他应付|其他应付账款|other payables"/>
    <column name="InvestmentProperty" words="投资物业|投资性物业|investment property"/>
    <column name="SalariesPayable" words="应付工资|应付薪酬|应付员工薪酬|wages payable|应付职工工资"/>
    <column name="TaxsPayable" words="应交税金|应缴税费|应付税费|应交税款|taxes payable"/>
    <column name="DeferredTaxAssets" words="递延税资产|deferred tax assets"/>
    <column name="DeferredTaxLiability" words="递延税负债|deferred tax liabilities"/>
    <column name="ReceivablesFin" words="应收款融资"/>
    <column name="LongDeferredExpense" words="长期待摊"/>
    <column name="LongtermReceivableAccount" words="长期应收"/>
    <column name="LongtermAccountPayable" words="长期应付"/>
    <column name="NotesPayable" words="notes payable"/>
    <column name="TotalLiabilityAndEquity" words="负债和所有者权益总计|负债和股东权益总计|负债及所有者权益总计"/>
    <column name="DeferredProceeds" label="一年内的递延收益" words="-递延收益"/>
    <column name="LongDeferIncome" words="递延收益|deferred income"/>
    <column name="Deposit" words="存款|客户存款|customer deposits"/>
    <column name="LoanAndAdvance" words="发放贷款及垫款|贷款及垫款|贷款和垫款|客户贷款及垫款|客户贷款|发放贷款"/>
    <column name="BorrowingFromCentralBank" words="向央行借款"/>
    <column name="DepositOfInterbank" words="同业存放|同业存放款项"/>
    <column name="DepositInInterbank" words="存放同业款项"/>
    <column name="BoughtSellbackAssets" words="买入返售"/>
    <column name="SoldBuybackSecuProceeds" words="卖出回购|卖出回购金融资产款"/>
    <column name="OrdinaryRiskReserveFund" words="一般风险准备|一般风险准备金"/>
    <column name="NonCurrentLiabilityIn1Year" words="一年内到期的负债|一年内到期的长期负债"/>
    <column name="DividendPayable" words="应付股息|应付红利"/>
  </table>

  <table name="LC_CashFlowStatementAll" label="现金流量表" words="cash flow statement" note="数额自年初累计，不可跨报告期相加">
    <column name="*" unit="元" scale="1"/>
    <column name="NetOperateCashFlow" role="operating_cash" label="经营活动现金流量净额" words="经营性现金流|经营活动现金流|经营现金流净额|经营性现金流净额|现金流|OCF|cash flow from operations|cash flow from operating activities|net cash from operating activities|营业现金流|经营活动净现金"/>
    <column name="FixIntanOtherAssetAcquiCash" role="capex" label="资本开支" words="capex|资本性支出|购建固定资产、无形资产和其他长期资产支付的现金|购建固定资产支付的现金|购建长期资产支付的现金"/>
    <column name="NetInvestCashFlow" label="投资活动现金流量净额" words="投资现金流|投资活动现金流|投资性现金流|investing cash flow|cash flow from investing activities"/>
    <column name="NetFinanceCashFlow" label="筹资活动现金流量净额" words="筹资现金流|筹资活动现金流|融资现金流|financing cash flow|cash flow from financing activities"/>
    <column name="SubtotalOperateCashInflow" label="经营活动现金流入" words="经营现金流入|operating cash inflow"/>
    <column name="SubtotalOperateCashOutflow" label="经营活动现金流出" words="经营现金流出|operating cash outflow"/>
    <column name="SubtotalInvestCashInflow" label="投资活动现金流入"/>
    <column name="SubtotalInvestCashOutflow" label="投资活动现金流出"/>
    <column name="SubtotalFinanceCashInflow" label="筹资活动现金流入"/>
    <column name="SubtotalFinanceCashOutflow" label="筹资活动现金流出"/>
    <column name="GoodsSaleServiceRenderCash" words="销售收现|销售商品收到的现金|销售回款|销售商品和提供劳务收到的现金"/>
    <column name="CashEquivalentIncrease" words="现金净增加额|net increase in cash|净现金流|现金净流量|现金流量净额"/>
    <column name="EndPeriodCashEquivalent" words="期末现金及现金等价物余额|期末现金余额|现金及现金等价物|期末现金及现金等价物|现金及现金等价物余额|cash and cash equivalents"/>
    <column name="NetProfit" label="净利润(现金流量表附注)" words="-净利润"/>
    <column name="FinancialExpense" label="财务费用(现金流量表附注)" words="-财务费用"/>
    <column name="GoodsServicesCashPaid" words="购买商品、接受劳务支付的现金|购买商品支付的现金|采购付现"/>
    <column name="StaffBehalfPaid" words="支付给职工的现金|支付给职工及为职工支付的现金|支付的职工薪酬"/>
    <column name="TaxLevyRefund" words="税费返还"/>
    <column name="AllTaxesPaid" words="支付的税费|taxes paid|缴纳的税费|缴纳的各项税费"/>
    <column name="CashFromBorrowing" words="借款收到的现金"/>
    <column name="BorrowingRepayment" words="还债支付的现金"/>
    <column name="DividendInterestPayment" words="分红付息支付的现金"/>
    <column name="BeginPeriodCash" words="期初现金及现金等价物|期初现金余额"/>
    <column name="FixedAssetDepreciation" words="折旧|折旧费用|depreciation"/>
    <column name="FixIntanOtherAssetDispoCash" words="处置固定资产收回的现金|处置固定资产、无形资产和其他长期资产收回的现金"/>
  </table>

  <table name="LC_IntAssetsDetail" label="研发投入明细" words="研发情况">
    <column name="InnerCode" references=""/>
    <column name="TotalRDInput" label="研发投入" words="研发投入总额|研发投入金额|研发总投入|研发支出|R&amp;D spending|R&amp;D investment|研发经费|研发总支出|研发投资" unit="元"/>
    <column name="ExpensedRDInput" label="费用化研发投入" words="费用化研发支出|研发投入费用化|研发费用化|费用化的研发投入|费用化研发" unit="元"/>
    <column name="CapitalizedRDInput" label="资本化研发投入" words="资本化研发支出|研发投入资本化|研发资本化|资本化的研发投入|资本化研发" unit="元"/>
    <column name="RDInputRatio" label="研发投入占营收比例" words="研发投入占比|研发强度|研发投入占营业收入的比例|R&amp;D intensity|研发占比|研发投入强度|研发投入率|研发投入总额占营业收入的比例|研发营收比|研发投入占收入比|研发投入占营收比|研发支出占比" unit="%"/>
    <column name="CapitalizedRDInputR" label="资本化研发投入占比" words="资本化研发占比|研发资本化率|研发投入资本化的比例|研发资本化比例|资本化率|研发投入资本化率" unit="%"/>
    <column name="RDStaffNum" label="研发人员数量" words="研发人员|研发人数|研发人员数|研发人员人数|R&amp;D staff|研发员工|研发员工数量|研发团队人数|研发团队规模|R&amp;D headcount|R&amp;D employees|研发人员规模" unit="人"/>
    <column name="RDStaffNumRatio" label="研发人员占比" words="研发人员比例|研发员工占比|研发人数占比|研发人员占总员工比例|研发人员占员工总数的比例|研发人员占总人数的比例|研发人员占员工比例|研发人员数量占比" unit="%"/>
    <column name="CoreTechnicalStaffNum" label="核心技术人员数量" words="核心技术人员" unit="人"/>
  </table>

  <table name="LC_MainOperIncome" label="主营业务构成" words="主营构成|收入构成|营收构成|业务构成|revenue breakdown" many="true"
         note="同一笔收入按行业、产品、地区各分一次，且含合计行">
    <default label="按产品" en="by product" unless="Project">Classification = 20</default>
    <default label="一级明细，不含合计" en="first-level items" unless="Project">Level = 1</default>
    <column name="Classification" label="分类方式" codes="10=按行业|20=按产品|30=按地区"/>
    <column name="Project" label="经营项目" words="主营业务产品|主营产品|业务项目|产品名称|segment"/>
    <column name="MainOperIncome" label="项目收入" words="产品收入|分项收入|segment revenue|分产品收入|分产品营收" unit="元"/>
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
    <column name="AccountingFirms" label="审计的会计师事务所" words="审计机构|审计所|审计单位|auditor|审计师|年审会计师事务所|年审机构|审计事务所" category="true"/>
    <column name="CPA" label="签字会计师" words="签字注册会计师|signing accountants|签字注会|签字审计师|注册会计师|签字人"/>
    <column name="OpinionType" label="审计意见" words="意见|意见类型|audit opinion|审计结论|审计结果"
            codes="1=无保留意见|2=无保留意见带解释性说明|3=保留意见|4=无法表示意见|5=否定意见|6=未经审计"/>
    <column name="InstiBelongedCode" references="LC_InstiArchive.CompanyCode" lookup="LC_InstiArchive.ChiName"/>
  </table>

  <table name="LC_OperatingStatus" label="经营情况述评" words="经营情况|经营状况">
    <column name="OperatingStatement" label="经营述评" words="管理层讨论|management discussion"/>
  </table>

  <table name="LC_RewardStat" label="管理层报酬统计">
    <column name="TotalYearPay" label="管理层报酬总额" unit="元"
            words="薪酬总额|管理层薪酬|管理层报酬|管理层总薪酬|高管薪酬|高管薪酬总额|年度薪酬总额|management pay|董监高薪酬总额|董监高薪酬|董监高报酬总额|管理层年度报酬总额|管理层年度薪酬总额|高管工资总额|executive pay|executive compensation|高管总薪酬"/>
    <column name="NumPayManagers" label="领薪管理层人数" words="管理层人数|领取报酬人数|领薪高管人数|领薪人数|领取报酬的管理层人数" unit="人"/>
    <column name="High3Directors" label="前三名董事报酬" words="前三名董事的报酬|前三董事报酬|前三名董事薪酬|前三董事薪酬" unit="元"/>
    <column name="High3Managers" label="前三名高管报酬" words="前三名高管的报酬|前三高管薪资|前三名高管薪酬|前三高管薪酬|前三高管报酬|前三名高级管理人员报酬|前三名高级管理人员薪酬|薪酬最高的三位高管|报酬最高的三名高管" unit="元"/>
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
            words="员工|职工|人数|全体员工|全部员工|员工数|员工总数|职工总数|职工人数|员工总人数|雇员人数|employees|headcount|number of employees|员工数量|职工数量|雇员数量|在职员工数量|在职员工|总人数|员工规模|staff|workforce|employee count|在岗员工|从业人员"/>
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
            words="变更后员工人数|员工|员工数|员工数量|员工总数|职工总数|雇员人数|employees|headcount|number of employees|雇员|雇员数量|职工人数|员工规模|staff|workforce|employee count"/>
  </table>
</pack>
