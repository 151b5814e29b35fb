<?xml version="1.0" encoding="UTF-8"?>
<!-- The Gildata schema: dividends, issues, and announced events. -->
<pack>
  <table name="LC_Dividend" label="分红" words="派息|现金分红|分红方案|利润分配|派现|dividend|dividends|股利|红利|股息|分派|权益分派|现金股利|现金红利" key="InnerCode" date="EndDate"
         note="EndDate 是分红所属的财年，实施日多在次年；已实施的方案 EventProcedure = 3131">
    <default label="有分红的方案" en="plans with a payout">IfDividend = 1</default>
    <column name="EndDate" label="分红所属报告期" words="分红年度"/>
    <column name="IfDividend" label="是否分红" codes="0=否|1=是"/>
    <column name="EventProcedure" label="方案进程" words="进度|进展|分红进度" codes="1001=预案|3131=方案实施"/>
    <column name="CashDiviRMB" label="每10股派现(含税)" unit="元"
            words="每10股派现|每10股派息|每10股分红|每十股派现|每十股分红|10派|税前派现|派现比例|dividend per 10 shares|分红方案|派息方案|利润分配方案|每10股股息|每十股派息|每10股红利"/>
    <column name="ActualCashDiviRMB" label="每10股派现(税后)" words="税后派现|实派|扣税后|税后每10股派|税后每10股派现|税后10派|税后分红|税后派息|每10股税后|每10股税后派现|每10股实派" unit="元"/>
    <column name="TotalCashDiviComRMB" label="派现总额" unit="元"
            words="分红总额|分红金额|现金分红总额|合计派现金额|派现金额|分红总金额|派息总额|total dividend|股利总额|股息总额|现金分红金额|派息金额|现金红利总额"/>
    <column name="RightRegDate" label="股权登记日" words="登记日|record date"/>
    <column name="ExDiviDate" label="除权除息日" words="除息日|除权日|除息|ex-dividend date"/>
    <column name="ToAccountDate" label="红利到账日" words="派息日|到账日|payment date|红利发放日|发放日|现金红利发放日|股息发放日|分红到账日|分红发放日|股息到账日"/>
    <column name="DividendImplementDate" label="分红实施公告日" words="实施公告日|实施公告日期|分红公告日|分红公告日期"/>
    <column name="AdvanceDate" words="预案公告日|预案公布日|预案日期|预案披露日|预案哪天公告|预案什么时候公告|预案什么时候公布|预案哪天公布"/>
    <column name="SMDeciPublDate" words="股东大会通过|股东大会通过日期"/>
    <column name="DiviBase" words="分红基数|股本基数"/>
    <column name="BonusShareRatio" words="送股比例|10送|每10股送|每10股送股|送股"/>
    <column name="TranAddShareRaio" words="转增比例|10转|10转增|每10股转增|每10股转|转增"/>
    <column name="LatestInfoPublDate" role="published"/>
  </table>

  <table name="LC_AShareSeasonedNewIssue" label="增发" words="股票增发|seasoned offering|seasoned offerings|定增|定向增发|非公开发行|非公开发行股票|private placement|private placements" key="InnerCode" date="InitialInfoPublDate">
    <default label="不含已终止的方案" en="without abandoned plans" unless="EventProcedureCode">COALESCE(IfEffected, 1) = 1</default>
    <column name="IfEffected" label="是否有效" codes="1=是|2=否"/>
    <column name="IssueType" label="增发类别" words="增发类型" codes="21=非公开增发|22=公开增发|23=非公开增发配套融资" note="非公开增发即定向增发(定增)"/>
    <column name="IssuePrice" label="增发价" words="发行价|发行价格|增发价格|issue price|价|认购价|认购价格|price" unit="元"/>
    <column name="IssueVol" label="增发数量" words="发行数量|增发股数|发行股数|shares issued|发多少股|增发多少股" unit="股"/>
    <column name="PlannedProceeds" label="预计募集资金总额" words="预计募集资金|计划募资|拟募资|计划募集资金|拟募集资金|预计募资|计划募|拟募|打算募" unit="元"/>
    <column name="SNIProceeds" label="增发募集资金总额" words="募集资金总额|募资总额|募集资金|proceeds|金额|融|募资金额|募资规模|实际募资|实际募集资金" unit="元"/>
    <column name="SNINetProceeds" label="增发募集资金净额" words="募集资金净额|募资净额|net proceeds|净募集资金" unit="元"/>
    <column name="IssueCost" label="发行费用总额" words="发行费用|增发费用" unit="元"/>
    <column name="IssueStartDate" label="发行起始日" words="发行日期|增发日期"/>
    <column name="IssueObject" words="对象|发给|认购方|认购对象|谁认购|增发对象"/>
    <column name="IssuePurpose" words="用途|目的|增发目的|募资用途|募集资金用途|为什么|为啥|为何"/>
    <column name="NewShareListDate" words="新增股份上市日|新股上市|新股哪天上市|新股什么时候上市|新增股份哪天上市|定增上市日|增发上市日|增发股份上市|定增股份上市|增发股份哪天上市|定增股份哪天上市|增发股份什么时候上市|定增股份什么时候上市|定增哪天上市|定增什么时候上市|增发哪天上市|增发什么时候上市"/>
    <column name="AdvanceDate" words="预案公告日|预案公布日|预案日期|预案哪天公告|预案哪天公布|预案什么时候公告|预案什么时候公布"/>
    <column name="CSRCApprovalPublDate" words="证监会批准|证监会核准|证监会批复|证监会什么时候批|获批|获批日期|核准日期"/>
    <column name="LargeSHSubsSum" words="大股东认购|控股股东认购|大股东认购数量"/>
    <column name="LargeSHSubsRatio" words="大股东认购比例"/>
    <column name="LotRateOnline" words="中签率|网上中签率"/>
    <column name="DiscountRatePerShare" words="折价率"/>
    <column name="DateToAccount" words="到账日|到账|募集资金到账日期|募资到账日"/>
    <column name="EventProcedureCode" words="进展|进度"/>
  </table>

  <table name="LC_ASharePlacement" label="配股" words="配|rights issue|rights issues" key="InnerCode" date="ExRightDate">
    <column name="PlaPrice" label="配股价" words="配股价格|rights price" unit="元"/>
    <column name="ActualPlaRatio" label="实际配股比例(每10股)" words="实际配股比例|配股比例|10配|实际10配|每10股配|每十股配|10股配" unit="股"/>
    <column name="ActualPlaVol" label="实际配股数量" words="配股数量|配股股数|配多少股|实际配多少股|配售股数" unit="股"/>
    <column name="PlaProceeds" label="配股募集资金" words="募集资金|募集资金总额|募资总额|proceeds|金额|融|募资金额|募资规模|实际募资" unit="元"/>
    <column name="PlaNetProceeds" label="配股募集资金净额" words="募资净额|净募资|net proceeds" unit="元"/>
    <column name="PlaCost" label="发行费用总额" words="发行费用|配股费用" unit="元"/>
    <column name="PlaRatioPlanned" words="计划配股比例|计划10配"/>
    <column name="PlannedPlaProceeds" words="计划募资|拟募资|预计募资|计划募集资金"/>
    <column name="PayStartDate" label="缴款起始日" words="缴款开始日|缴款起始日期|开始缴款"/>
    <column name="PayEndDate" label="缴款截止日" words="缴款截止|缴款结束日|最后缴款日"/>
    <column name="PlaListDate" words="新股上市|新股哪天上市|新股什么时候上市|配股哪天上市|配股什么时候上市|配股上市日期"/>
    <column name="ExRightDate" words="除权"/>
    <column name="RightRegDate" words="登记日|登记"/>
    <column name="AdvanceDate" words="预案公告日|预案公布日|预案日期|预案哪天公告|预案哪天公布|预案什么时候公告|预案什么时候公布"/>
    <column name="CSRCApprovalPublDate" words="证监会批准|证监会核准|获批|获批日期|核准日期"/>
    <column name="DateToAccount" words="到账日|到账|募集资金到账日期"/>
  </table>

  <table name="LC_AShareSeasonedNewIssue|LC_ASharePlacement">
    <column name="UnderwritingFee" words="承销费"/>
    <column name="AttorneyFee" words="律师费"/>
    <column name="CPAFee" words="会计师费|会计师费用"/>
    <column name="UWSponFee" words="承销保荐费|保荐承销费"/>
  </table>

  <table name="LC_LegalDistribution" label="法人配售" words="配售|战略配售|战略投资者|获配|网下配售" key="InnerCode" date="InfoPublDate">
    <column name="DistributionSum" label="本次配售总股数" unit="股" note="每行重复同一个总数，不可相加"/>
    <column name="AquiredSum" label="获配股数" words="获配数量|配售数量|获配" unit="股"/>
    <column name="AquirerName" label="获配对象" words="获配方|获配机构|配售对象"/>
    <column name="DistributionReason" label="配售原因" note="发行新股即上市时的配售"/>
    <column name="SecuCode" label="获配对象证券代码" words="-证券代码" references=""/>
    <column name="AquirerAmount" words="金额|配售金额"/>
    <column name="OwnedPeriod" words="锁定期|限售期|锁定"/>
    <column name="FloatDate" words="可流通日期|配售解禁日"/>
  </table>

  <table name="LC_SuspendResumption" label="停牌记录" words="停牌|停复牌|suspension|suspensions|停盘|trading halt|trading halts" key="InnerCode" date="SuspendDate">
    <column name="SuspendDate" label="停牌日期" words="停牌日|停牌起始日|开始|suspension date"/>
    <column name="ResumptionDate" label="复牌日期" words="复牌日|复牌|resumption date|恢复交易"/>
    <column name="SuspendReason" label="停牌原因" words="原因|reason|为什么|为啥|为何|停牌理由|因为什么停牌"/>
    <column name="SuspendTime" label="停牌时点" words="-停牌时间"/>
    <column name="ResumptionTime" label="复牌时点" words="-复牌时间"/>
    <column name="SuspendTerm" words="停多久|停牌多久|停牌时长|停牌多长时间|期限"/>
    <column name="SuspendType" words="停牌类型"/>
  </table>

  <table name="LC_InvestorRa" label="投资者关系活动" words="调研|机构调研|投资者调研|调研活动|investor visits|investor relations activities|接待调研|被调研|投资者交流|投资者活动" key="InnerCode" date="ReceptionDate">
    <column name="ReceptionDate" label="接待日期" words="调研日期|调研时间|活动日期"/>
    <column name="Place" label="调研地点" words="活动地点|接待地点|在哪接待|在哪里接待|在哪调研|在哪里调研"/>
    <column name="TmainContent" label="调研主要内容" words="调研内容|主要内容|聊了什么|调研纪要"/>
    <column name="ListingCreper" label="接待人员" words="谁接待|接待人|接待方|公司接待人员"/>
  </table>
  <table name="LC_InvestorDetail" label="调研参与机构" grain="plain" many="true">
    <column name="RID" references="LC_InvestorRa.ID"/>
    <column name="Participant" label="调研机构" words="参与机构|参与调研的机构|visiting institution|调研方|来访机构|调研单位|参会机构"/>
    <column name="PersonalName" label="调研人员" words="调研人|调研者|参与调研的人员"/>
  </table>

  <table name="PS_NewsSecurity" label="舆情" words="舆情事件|新闻|news|资讯|报道|新闻报道|利好|利空|利好消息|利空消息|positive news|negative news|负面消息|正面消息" key="InnerCode" date="EventDate" note="实际库里 EventDate 多为空">
    <column name="EventDate" label="事件时间" words="事件发生时间|事件日期"/>
    <column name="EventName" label="事件名称" category="true"/>
    <column name="EventType" label="事件类别" references="PS_EventStru.EventCode" lookup="PS_EventStru.EventName"/>
    <column name="EmotionDirection" label="情感方向" words="情感倾向|sentiment|正面还是负面|利好还是利空" codes="FCC0000002Q9=正面|FCC0000002QF=中性|FCC0000002QA=负面"/>
    <column name="EmotionImportance" words="重要度|重要程度"/>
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

  <table name="LC_Warrant" label="担保" words="对外担保|担保事项|担保事件|担保信息|担保项目|guarantee|guarantees|提供担保|做担保|担保业务" note="是担保，不是权证；金额默认取最新金额">
    <column name="LatestGuaranteeSum" label="最新担保金额" words="担保金额|担保额|担保总额|金额|guarantee amount|担保总金额|担保规模|对外担保金额|对外担保总额" unit="元"/>
    <column name="FirstGuaranteeSum" label="首次担保金额" unit="元"/>
    <column name="GuarantorCompany" label="担保方" words="担保人|guarantor"/>
    <column name="SecuredParty" label="被担保方" words="被担保人|担保对象|guaranteed party"/>
    <column name="SecuredPartyAssociation" label="被担保方与公司的关系" note="子公司是 10"/>
    <column name="GuarantorAssociation" label="担保方与公司的关系"/>
    <column name="GuaranteeTerm" label="担保期限" words="期限" unit="月"/>
    <column name="LendBank" label="借款银行" words="贷款银行|债权银行"/>
    <column name="GuaranteeBeginDate" words="起始日|开始日期|开始"/>
    <column name="GuaranteeEndDate" words="担保到期日|到期日|到期|截止日|结束"/>
    <column name="GuaranteeReason" words="原因|担保事由|用途|为什么|为啥|为何"/>
  </table>

  <table name="LC_Credit" label="借贷" words="借款|贷款|借贷事件|借贷信息|loan|loans|借入|借债|borrowing|borrowings|银行授信|授信" note="金额默认取最新金额">
    <column name="LatestLoanSum" label="最新借贷金额" words="借贷金额|借款金额|贷款金额|金额|loan amount|借款总额|贷款总额|借贷总额|借款额|贷款额|借款规模" unit="元"/>
    <column name="FirstLoanSum" label="首次借贷金额" unit="元"/>
    <column name="Borrower" label="借款方" words="借款人|借贷方|borrower"/>
    <column name="Lender" label="出借方" words="贷款方|贷款人|贷款银行|借款银行|lender|放款方|放款银行|出借人|贷款机构"/>
    <column name="BorrowerAssociation" label="借款方与公司的关系"/>
    <column name="LenderAssociation" label="出借方与公司的关系"/>
    <column name="YearRate" label="年利率" words="利率|借款利率|贷款利率|interest rate|年化利率|借贷利率|年息" unit="%" scale="100" about="5"/>
    <column name="LoanTerm" label="借贷期限" words="借款期限|贷款期限|期限|借多久|贷多久" unit="月"/>
    <column name="LoanBeginDate" words="起始日|开始日期|开始|借款起始日|贷款起始日"/>
    <column name="LoanEndDate" words="到期日|到期|截止日|结束|借款到期日|贷款到期日"/>
    <column name="LoanCondition" words="借款条件|贷款条件|增信方式"/>
    <column name="AccumulatedRepaymentSum" words="累计还款|累计还了|累计已还|已还款|已还金额|累计偿还"/>
    <column name="LatestRepaymentSum" words="最近一次还款金额"/>
    <column name="Guarantor" words="担保人|谁担保"/>
  </table>
  <table name="LC_Warrant|LC_Credit">
    <column name="RenewalTerm" unit="月"/>
  </table>

  <table name="LC_EntrustInv" label="委托理财" words="理财|购买理财|entrusted investment|wealth management|理财产品|买理财">
    <column name="EntrustFinanceSum" label="理财金额" words="委托理财金额|金额|理财|理财总额|理财规模|委托金额" unit="元"/>
    <column name="EntrustFinanceTerm" label="委托期限" words="理财期限|期限" unit="月"/>
    <column name="ActualIncome" label="实现收益" words="理财收益|实际收益" unit="元"/>
    <column name="ObjectName" words="委托给|受托方|受托人|受托机构|对象"/>
    <column name="PromisedIncome" words="约定收益|约定收益率|理财预期收益|理财预期收益率"/>
  </table>

  <table name="LC_MajorContract" label="重大合同" words="合同|重大经营合同|经营合同|major contract|major contracts|大合同|重大订单|contract|contracts|中标|中标项目">
    <column name="AmountInvolved" label="合同金额" words="金额|contract value|合同|合同额|合同总额|合同总金额|合同价款|合同价值" unit="元"/>
    <column name="ContractObject" label="合同标的" words="标的|重大合同标的|合同内容|标的物"/>
    <column name="AgreementDate" label="签订日期" words="签署日期|合同日期|签订|签约日期|签约时间|签订时间"/>
    <column name="ContractPeriod" label="合同期限" words="期限|工期" unit="月"/>
    <column name="ObjectName" words="跟谁签|和谁签|与谁签|合同对方|合同相对方|签约方|签约对象"/>
    <column name="ContractBeginDate" words="起始日|开始日期|开始"/>
    <column name="ContractEndDate" words="到期日|到期|截止日|结束|合同到期日"/>
    <column name="ContractWay" words="获得方式|取得方式"/>
    <column name="ContractEffect" words="合同影响"/>
  </table>

  <table name="LC_Regroup" label="资产重组" words="重组|重大资产重组|重组信息|restructuring|restructurings|重组事件|重组事项|资产置换|债务重组">
    <column name="EventType" label="重组类型" words="重组方式|方式"/>
    <column name="AssetBookValue" label="资产账面价值" words="账面价值|账面值|资产账面价值|标的账面价值"/>
    <column name="AppraisalValue" words="评估价值|评估值|评估价|资产评估值|标的评估值"/>
    <column name="SaleProceeds" words="出售金额|出售价格|出售价|出售资产金额"/>
    <column name="TransferIncome" words="转让收益|出售收益"/>
  </table>

  <table name="LC_SuitArbitration" label="诉讼仲裁" words="诉讼|仲裁|官司|涉诉|lawsuit|lawsuits|litigation|诉讼案件|诉讼案|被起诉|被诉|作为被告|作为原告|提起诉讼|案件|案子|打官司|涉诉案件|诉讼事项|诉讼或仲裁|诉讼和仲裁|诉讼与仲裁|诉讼及仲裁|legal cases|当被告|当原告">
    <column name="LatestSuitSum" label="最新涉诉金额" words="涉案金额|诉讼金额|涉诉金额|金额|标的额|标的金额|诉讼标的额|诉讼标的金额|涉案总额|涉诉总额|涉案总金额|涉及金额|总金额|仲裁金额" unit="元"/>
    <column name="Plaintiff" label="原告" words="plaintiff|原告方|起诉方|谁起诉|谁告"/>
    <column name="Defendant" label="被告" words="defendant|被告方|被告人|被诉方"/>
    <column name="SubjectMatterStat" label="案由" words="纠纷类型|什么纠纷|cause of action|原因|起因|诉讼原因|诉讼事由|为什么|为啥|为何" category="true"/>
    <column name="SubjectMatter" label="案由类别" words="-案由"/>
    <column name="InquisitionInstitute" label="审理机构" words="审理法院|法院|court|受理法院|受理机构|审判机构|哪个法院审|哪家法院审|哪个法院审理|哪家法院审理|哪个法院受理|哪里审|哪儿审|在哪审|仲裁机构"/>
    <column name="FirstSuitSum" words="首次涉诉金额|最初涉诉金额|首次涉案金额|首次诉讼金额"/>
    <column name="FirstInstanceStatus" words="一审|一审结果|一审状态|一审判决"/>
    <column name="SecondInstanceStatus" words="二审|二审结果|二审状态"/>
    <column name="EventSubjectRole" words="诉讼地位|诉讼角色|原告还是被告|被告还是原告" codes="10=作为原告|20=作为被告"/>
    <column name="ActionWays" codes="1401=法院诉讼|1403=仲裁"/>
    <column name="EventProcedure" words="案件状态|案件进展|诉讼状态"/>
  </table>

  <table name="LC_CapitalInvest" label="募资投向" words="募投项目|资金投向|募集资金投向|use of proceeds|募投|募资项目">
    <column name="InnerCode" references=""/>
    <column name="InvestProject" label="募投项目名称" words="项目名称|募投项目|对象"/>
    <column name="PlannedSum" label="计划投入金额" words="计划投资额|计划投入|计划投资|拟投入|拟投资|计划投资金额|拟投资金额" unit="元"/>
    <column name="ActualSum" label="实际投入金额" words="-实际配售股票数量|实际投入|实际投资|已投入|实际投资额|实际投资金额" unit="元"/>
    <column name="RaisingMethod" words="资金来源"/>
  </table>

  <table name="LC_Business" label="经营范围变更" words="业务范围变更|业务变更|change of business scope">
    <column name="MainBusiness" label="主要业务" words="从事业务"/>
    <column name="BusinessMajor" label="变更后的经营范围" words="-经营范围-主营"/>
    <column name="CSRCInduCategory" label="证监会行业代码"/>
    <column name="ChangeReason" label="变更原因" words="-简称变更原因"/>
  </table>

  <table name="LC_NameChange" label="公司更名" words="更名|改名|名称变更|全称变更|公司名称变更|变更公司名称|name change|name changes|改名字|换名|换名字|改过几次名|rename|renamed">
    <default label="有更名日期的记录" en="records with a date of change" unless="InfoPublDate|ChiName|ChiNameAbbr|EngName"
             spares="ChiName|ChiNameAbbr|EngName">ChangeDate IS NOT NULL</default>
    <column name="ChangeDate" label="更名日期" words="改名日期|更名时间" note="最初的名称没有这个日期"/>
    <column name="ChiName" label="历次名称" words="-中文名称|曾用名|历史名称|former name|以前叫|原来叫|之前叫|曾经叫|以前的名字|以前的全称|原来的全称|改名前的公司全称|改名之前公司全称|改名之前的公司全称|以前的公司全称|改名前的全称|改名之前的全称|改名前叫|改名之前叫|原名|旧名"/>
  </table>
  <table name="LC_NameChange|LC_Business">
    <default label="不含被否决的" en="without rejected ones">COALESCE(IfPassed, 0) = 0</default>
    <column name="IfPassed" label="是否否决" codes="0=否|1=是"/>
  </table>

  <table name="LC_Warrant|LC_Credit|LC_EntrustInv|LC_MajorContract|LC_Regroup|LC_SuitArbitration|LC_CapitalInvest|LC_Business|LC_NameChange"
         grain="event" kinds="stock" key="CompanyCode" date="InfoPublDate" many="true">
    <column name="CompanyCode" references="SecuMain.CompanyCode"/>
    <column name="InfoPublDate" role="published" label="披露日期"/>
    <column name="InitialInfoPublDate" label="首次公告日期" words="首次披露日期|首次披露|首次公告|首次发布"/>
    <column name="EventContent" label="事件内容" words="事项内容"/>
    <column name="EventProcedure" label="事件进程" words="进展|进度" codes="1001=预案|1004=决案|1019=实施中|1022=实施完成"/>
    <column name="ObjectName" label="交易对象" words="交易对手|对手方|交易对方|counterparty"/>
  </table>
  <table name="LC_NameChange" date="ChangeDate"/>

  <!-- A penalty need not concern a listed company, so the table has no kind: its subject is the party. -->
  <table name="LC_ViolatiParty" label="违规处罚" words="处罚|违规|受到处罚|被处罚|penalty|penalties|violations|罚|被罚|受罚|挨罚|罚单|行政处罚|监管处罚|违规记录|违法违规|penalized" grain="event" date="BeginDate" many="true"
         note="一个事件的每个当事人和每项处罚各占一行">
    <column name="PartyName" label="当事人" words="被处罚方|处罚对象|受罚机构|证券公司" category="true"/>
    <column name="RelataCompany" label="关联上市公司" references="SecuMain.CompanyCode"/>
    <column name="BeginDate" label="处罚日期"/>
    <column name="AmountInvolved" label="处罚金额" words="罚款|罚款金额|fine|金额|罚金|罚款总额|罚款额|被罚金额|罚没金额|fined|fines" unit="元"/>
    <column name="PenalOrg" label="处罚机构类别" words="-处罚机构"/>
    <column name="PenalOrgCode" label="处罚机构" words="谁罚|谁处罚|被谁罚|被谁处罚|处罚机关|处罚单位|处罚部门|哪个机构处罚|regulator" references="LC_InstiArchive.CompanyCode" lookup="LC_InstiArchive.ChiName"/>
    <column name="ViolationStatement" label="违规说明" words="违规原因|处罚原因|原因|违规事由|违规行为|违规事项|违规事实|处罚事由|为什么|为啥|为何"/>
    <column name="ViolationClause" words="违反的法规|违反条款|处罚依据|法律依据|违反什么法规|违反什么规定"/>
    <column name="PenalStatement" words="处罚内容|处罚措施|处罚结果|处罚决定|怎么处罚"/>
  </table>

  <table name="MF_Dividend" label="基金分红" words="分红|派现|收益分配|dividend|dividends|派息|红利" grain="event" kinds="fund" key="InnerCode" date="DividendImplementDate" many="true">
    <default label="有分红的方案" en="plans with a payout">IfDistributed = 1</default>
    <column name="InnerCode" references="SecuMain.InnerCode"/>
    <column name="InfoPublDate" role="published" label="披露日期"/>
    <column name="IfDistributed" label="是否分红" codes="0=否|1=是"/>
    <column name="DividendRatioBeforeTax" label="每10份派现(含税)" words="派现比例|税前分红|税前派现|分红比例|每10份分红|每10份派现" unit="元"/>
    <column name="ActualRatioAfterTax" label="每10份派现(税后)" words="税后分红|税后派现|实派比例" unit="元"/>
    <column name="Dividendsum" label="派现金额合计" words="分红总额|分红金额|派现总额|分红总金额|金额" unit="元" note="实际库里几乎全空，比较分红请用每10份派现"/>
    <column name="ExRightDate" label="除息日" words="ex-dividend date"/>
    <column name="DividendImplementDate" label="分红实施公告日" words="分红日期"/>
    <column name="TransCode" references=""/>
    <column name="ExecuteDate" words="红利发放日|派息日|到账日|分红发放日|现金红利发放日"/>
    <column name="DistributableProfits" words="可分配利润|可供分配利润"/>
    <column name="ProfitDistDate" words="分红基准日"/>
    <column name="ReinvestDay" words="再投资日|红利再投日"/>
  </table>

  <table name="MF_FundProdName" label="基金名称记录" grain="plain" kinds="fund" key="InnerCode" many="true">
    <default label="现行名称" en="current names" unless="EffectiveDate">IfEffected = 1</default>
    <column name="InnerCode" references="SecuMain.InnerCode"/>
    <column name="InfoType" label="名称类别" codes="1=证券交易所简称|4=证监会简称|6=公告披露简称|8=登记全称"/>
    <column name="DisclName" label="披露名称"/>
    <column name="TransCode" references=""/>
  </table>
</pack>
