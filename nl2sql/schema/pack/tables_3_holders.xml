<?xml version="1.0" encoding="UTF-8"?>
<!-- The Gildata schema: shares, those who hold them, and what they do with them. Many ratios here are fractions. -->
<pack>
  <table name="LC_ShareStru" label="股本结构" words="股本变动|share structure|股本变更|股权结构" grain="balance" date="EndDate">
    <column name="TotalShares" role="shares" label="总股本" words="股本|股份总数" unit="股"/>
    <column name="FloatShare" label="流通股本" words="流通股|流通股数|流通股份|float shares|流通股本数|流通股数量|可流通股" unit="股"/>
    <column name="AFloats" label="流通A股" words="A股流通股本|流通A股股本" unit="股"/>
    <column name="RestrictedShares" label="有限售条件的流通股" words="限售股|有限售股|限售股份|有限售条件股份|restricted shares|限售股数|限售股数量|限售流通股|受限股份" unit="股"/>
    <column name="NonRestrictedShares" label="无限售条件流通A股" words="无限售股|无限售流通股|unrestricted shares|无限售股份|无限售条件股份|非限售股" unit="股"/>
    <column name="ChangeType" label="股本变动原因" words="股本变化原因|股本为什么变|股本为什么变动|股本为什么变化|股本为何变动"/>
    <column name="ChangeReason" label="股本变动说明" words="-简称变更原因"/>
    <column name="PerValue" label="每股面值" words="面值|par value" unit="元"/>
    <column name="Ashares" words="A股股本|A股总股本|A股总数|A股股数"/>
    <column name="SLegalPersonHolding" words="国有法人股"/>
    <column name="DLegalPersonHolding" words="境内法人股"/>
  </table>

  <table name="LC_SHNumber" label="股东户数统计" words="-股东户数" grain="report" date="EndDate">
    <column name="SHNum" label="股东户数" words="股东人数|股东总数|股东数|股东数量|户数|户股东|number of shareholders|股东总户数|股东账户数|shareholder count|how many shareholders|有多少股东|有多少个股东|有多少名股东|有多少位股东" unit="户"/>
    <column name="AverageHoldSum" label="户均持股数" words="户均持股|人均持股|平均持股数|average holding|每户持股|每户平均持股|平均每户持股|平均每户持有|平均每户|人均持股数|户均持股量" unit="股"/>
    <column name="AAverageHoldSum" label="A股户均持股数" unit="股"/>
    <column name="AFAverageHoldSum" words="户均流通股|人均流通股|户均流通股数"/>
    <column name="HSHNum" words="H股股东数|H股股东人数|H股户数"/>
    <column name="BSHNum" words="B股股东数|B股股东人数|B股户数"/>
    <column name="ASHNum" words="A股股东数|A股股东人数|A股户数"/>
  </table>

  <table name="LC_MainSHListNew" label="股东名单" words="股东|十大股东|前十大股东|前十股东|前10大股东|top ten shareholders|shareholders|流通股东|十大流通股东|前十大流通股东"
         grain="report" date="EndDate" many="true" order="SHNo">
    <default label="前十大股东" en="top ten holders">InfoTypeCode = 1</default>
    <column name="InfoTypeCode" label="名单类别" codes="1=前十大股东|2=前十大流通股东"/>
    <column name="EndDate" label="截止日期"/>
    <column name="SHNo" label="股东排名" words="股东名次"/>
    <column name="SHList" label="股东名称" words="股东名字|shareholder name|流通股东|十大流通股东|前十大流通股东" category="true"/>
    <column name="SHKind" label="股东性质" words="股东身份|什么性质" category="true"/>
    <column name="SHType" label="股东类别" words="股东类型|shareholder type" category="true"/>
    <column name="HoldSum" label="持股数" words="持股数量|持股量|持股|持有股份|持有股数|shares held" unit="股"/>
    <column name="PCTOfTotalShares" label="持股比例" words="持股占比|占股比例|stake|股权比例|持股份额|占总股本比例|持股百分比|shareholding" unit="%"/>
    <column name="HoldSumChange" label="持股数量增减" words="持股变动|持股变化" unit="股"/>
    <column name="SecuInnerCode" label="股东证券内部编码" words="-证券代码" references=""/>
    <column name="PCTOfFloatShares" words="占流通股比例|占流通盘比例|流通股占比"/>
    <column name="HoldSumChangeRate" words="持股变动比例|持股变动幅度|持股增减幅度|持股变化率"/>
    <column name="HoldChangeType" codes="1=持股未变的股东|2=增持的股东|3=减持的股东|4=新进股东"/>
    <column name="ShareCharacterStatement" words="股份性质|股本性质|股份类型"/>
  </table>

  <table name="LC_Mshareholder" label="大股东介绍" grain="report" date="EndDate" many="check">
    <column name="MSHName" label="大股东" words="-股东名称|控股股东|大股东名称|controlling shareholder|控股方|控股股东名称"/>
    <column name="MSHPercentage" label="控股股东持股比例" words="控股比例|控股股东持股|持股比例" unit="%" scale="100"/>
    <column name="LegalRepr" label="大股东法人代表" words="-法人代表|控股股东法人|控股股东法定代表人|大股东法定代表人"/>
    <column name="MainBusiness" label="大股东主要业务" words="-主要业务|控股股东主营业务|控股股东主要业务|大股东主营业务|控股股东是干什么的|控股股东是做什么的|大股东是做什么的"/>
    <column name="BackgroundIntr" words="控股股东背景|大股东背景|控股股东介绍|控股股东简介"/>
  </table>

  <table name="LC_ActualController" label="实控人记录" words="-公司实际控制人|实控人变更|实际控制人变更" grain="balance" date="EndDate" many="check"
         note="只记录变更；没有记录不等于没有实控人">
    <column name="ControllerName" label="实际控制人" words="实控人|控制人|actual controller|controller|实际控制方|最终控制人|实控方|幕后老板|ultimate controller" category="true"/>
    <column name="NationalityDesc" label="实控人国籍" words="国籍|哪国人|nationality|哪国|哪个国家的人"/>
    <column name="PermanentResidency" label="永久境外居留权" words="境外居留权|境外永久居留权"/>
    <column name="ControllerNature" label="实控人性质" words="实控人类型|实际控制人性质|实际控制人类型|什么性质" codes="1=自然人|2=企业"/>
    <column name="EconomicNature" label="实控人经济性质" words="企业性质|公司性质|所有制|所有制性质|国企还是民企|民企还是国企|央企还是民企|国有还是民营|民营还是国有|央企还是地方国企|ownership type"/>
  </table>

  <table name="LC_StockHoldingSt" label="机构持股统计" grain="report" date="EndDate" many="check"
         note="实际库里同一期有多行：跳过空值，取 StatDate 最新的一行，不可相加">
    <column name="InstitutionsHoldPropT" label="机构持股比例" words="机构持股占比|机构持仓比例|institutional ownership|机构持股占总股本比例|机构持股占总股本的比例|机构持有比例|机构占比|机构持仓占比" unit="%" note="占总股本"/>
    <column name="InstitutionsHoldingsT" label="机构持股数量" words="机构持股数|institutional holdings|机构一共持有|机构合计持有|机构合计持股|机构总共持有|机构持股总数" unit="股"/>
    <column name="InstitutionsHoldProp" words="机构持有无限售流通A股比例|机构持无限售流通A股比例" unit="%"/>
    <column name="InstitutionsHoldings" words="机构持有无限售流通A股数量" unit="股"/>
    <column name="InstitutionsHoldPropA" words="机构持有A股比例" unit="%"/>
    <column name="FundsHoldPropT" label="基金持股比例" words="基金持股占比|基金持仓比例|fund ownership|公募持股比例|公募基金持股比例|公募持仓比例|基金持有比例|基金持股占总股本比例" unit="%"/>
    <column name="Top10StockholdersProp" label="前十大股东持股比例合计" unit="%"
            words="前十大股东持股比例|前十大股东的持股比例|十大股东持股比例|前十大股东合计持股比例|股权集中度|十大股东合计持股比例|前十大股东持股集中度|前十大股东合计占比|前十大股东持股比例之和"/>
    <column name="InstiHoldTNum" label="机构持股户数" words="持股机构数|持股机构家数|机构家数|机构股东数|机构持股家数|持股机构数量" unit="户"/>
    <column name="FundsHoldingsT" words="基金持有股数|公募基金持股|基金一共持有|基金合计持有"/>
    <column name="FundsHoldingsTNum" words="多少只基金持有|多少只基金持股|多少家基金持有|几只基金持有|持股基金数|持股基金数量|持仓基金数|基金持股家数|持股基金家数" unit="户"/>
    <column name="InsuranceCorpsHoldPropT" words="险资持股比例|保险持股比例|险资持仓比例|保险资金持股比例"/>
    <column name="SocialSecuFundHoldPropT" words="社保持仓比例|社保基金持仓比例"/>
    <column name="SecuritiesCorpsHoldingsT" words="券商持有|券商持仓|证券公司持股"/>
    <column name="SecuritiesCorpsHoldPropT" words="券商持仓比例|证券公司持股比例"/>
    <column name="Top10StockholdersAmount" words="前十大股东合计持股|十大股东合计持股|前十大股东持股总数"/>
    <column name="Top10NRHoldersAmountToTS" words="前十大流通股东持股比例合计|十大流通股东合计持股比例|前十大流通股东合计持股比例"/>
  </table>

  <table name="LC_NationalStockHoldSt" label="国家队持股" words="国家队|国家队股东|国家队持股股东|national team" grain="report" date="EndDate" many="true">
    <column name="SHName" label="国家队股东名称" category="true"/>
    <column name="HoldAShareSum" label="持有A股总数" words="持股数|持股数量|国家队持股数|持股|持有股数" unit="股"/>
    <column name="PCTOfTotalShares" label="占总股本比例" words="持股比例|国家队持股比例|持仓比例|比例" unit="%"/>
    <column name="HoldASumChange" words="持股变动|持股变化|持股增减"/>
  </table>

  <table name="LC_ShareFP" label="股权质押与冻结" words="股权质押|质押|股票质押|股份质押|pledge|pledges|share pledges|抵押股份|pledged|冻结|股份冻结|股权冻结|司法冻结|股份被冻结|股权被冻结|股份被质押|股权被质押" grain="event" date="InfoPublDate" many="true">
    <default label="质押，不含冻结" en="pledges, not freezes">TypeSelect IN (3, 5)</default>
    <column name="TypeSelect" label="类别" codes="2=股权冻结|3=普通股权质押|5=股票质押式回购"/>
    <column name="FPSHName" label="出质股东" words="质押股东|质押方|出质人|质押人|pledgor|出质方|质押的股东|谁质押股份|谁质押股票|谁质押股权"/>
    <column name="ReceiverName" label="质权人" words="质权方|接受方|质押给|pledgee|质权机构|质押对象|质押接受方|质押给哪些机构|质押给哪家机构|质押给哪个机构|质押给哪些银行|质押给哪家银行"/>
    <column name="InvolvedSum" label="涉及股数" words="质押股数|质押数量|质押股份|股数|pledged shares|质押股份数|质押股份数量|数量|shares pledged" unit="股"/>
    <column name="PCTOfTotalShares" label="占总股本比例" words="质押比例|质押占总股本比例" unit="%" scale="100"/>
    <column name="PCTOfPledger" label="占其持股比例" words="占所持股份比例|占其所持股份比例|占其所持股份的比例|占所持股份的比例|占其持股的比例|占持股比例|占其所持比例|占自己持股比例|占质押方持股比例" unit="%" scale="100"/>
    <column name="FPReason" label="质押或冻结原因" words="质押原因|冻结原因|原因|质押用途|质押目的|用途|为什么|为啥|为何"/>
    <column name="StartDate" label="起始日期" words="质押起始日|质押开始日|起始日|开始日期|开始"/>
    <column name="EndDate" label="到期日期" words="-日期|质押到期日|到期日|到期|截止日|结束|质押截止日"/>
    <column name="InitialInfoPublDate" label="首次公告日期"/>
    <column name="InitialPledgeSum" label="初始质押股数" unit="股"/>
    <column name="EstimateReleaseDate" label="预计解押日期" words="预计解押|预计解除质押日期"/>
  </table>

  <table name="LC_ShareFPSta" label="股权质押与冻结累计" grain="event" date="EndDate" many="true" note="每行是一名股东当时的累计数，不可跨日相加">
    <column name="AccuFPShares" label="累计冻结质押股数" words="累计被冻结质押|累计冻结质押|累计质押冻结|累计质押股数|累计质押数量|累计质押股份" unit="股"/>
    <column name="AccuProportion" label="累计质押占总股本比例" words="累计质押比例|累计质押率"/>
    <column name="AccuPCTOfPled|AccuProportion*" unit="%" scale="100"/>
    <column name="AccuPCTOfPled" words="累计质押占其持股比例|累计质押占所持股份比例"/>
  </table>

  <table name="LC_ShareTransfer" label="股权转让" words="股权变动|股份转让|转让|share transfer|share transfers|股权转让交易" grain="event" date="TranDate" many="true">
    <column name="TranDate" label="过户日期" words="正式变动日期|转让日期|股权变动日期|过户"/>
    <column name="TransfererName" label="出让方" words="转让方|卖方|transferor|出让人|转让人"/>
    <column name="ReceiverName" label="受让方" words="-接受股权质押方|接盘方|买方|接盘|transferee|受让人|接手方|接盘侠"/>
    <column name="InvolvedSum" label="涉及股数" words="转让股数|转让数量|涉及股数量|股数|转让股份数|转让股份数量|数量" unit="股"/>
    <column name="DealPrice" label="交易价格" words="转让价格|转让价|每股价格|transfer price|股权转让价|股权转让价格|转让单价|多少钱一股" unit="元"/>
    <column name="DealTurnover" label="交易金额" words="转让金额|金额|股权转让金额|转让总价|转让总额|转让对价|转让价款|总价" unit="元"/>
    <column name="PCTOfTotalShares" label="占总股本比例" words="转让比例|变动比例|股权转让比例|比例"/>
    <column name="PCT*" unit="%" scale="100"/>
    <column name="TranMode" label="转让方式" words="方式|交易方式|变动方式"/>
    <column name="PCTAfterTran" words="转让后持股比例|转让后出让方持股比例|出让方转让后持股比例"/>
    <column name="PCTBeforeTran" words="转让前持股比例|转让前出让方持股比例|出让方转让前持股比例"/>
    <column name="SumAfterTran" words="转让后出让方还持有|转让后出让方持股数|转让后持股数|转让后持股数量|转让后还剩"/>
    <column name="SumBeforeTran" words="转让前持股数|转让前持股数量"/>
  </table>

  <table name="LC_TransferPlan" label="股东增减持计划" words="增减持计划|增减持|增持计划|减持计划|计划减持|计划增持|拟减持|拟增持|打算减持|打算增持" grain="event" date="InitialInfoPublDate" many="true" caveat="是计划，不是实际成交">
    <column name="TransferPlanType" label="计划类别" codes="124=不减持承诺|127=减持计划|128=减持计划|201=增持计划" note="127 是主动减持，128 是被动减持"/>
    <column name="SHName" label="股东名称" words="股东|减持方|增持方|减持股东|增持股东|减持主体|增持主体"/>
    <column name="ReduceShareCeiling" words="最大可减持股份数量|计划减持上限|减持上限|最多减持|最多可减持|最多能减持|减持数量上限|减持股数上限|拟减持股数|计划减持股数|拟减持数量|计划减持数量|计划减持多少股|拟减持多少股" unit="股"/>
    <column name="ReduceShareFloor" words="最小可减持股份数量|减持下限|最少减持|至少减持|减持数量下限|减持股数下限" unit="股"/>
    <column name="ReduceRatioCeiling" label="减持比例上限" words="最大减持比例|拟减持比例|计划减持比例"/>
    <column name="ReduceRatioFloor" label="减持比例下限" words="最小减持比例"/>
    <column name="IncreaseRatioCeiling" label="增持比例上限" words="最大增持比例|拟增持比例|计划增持比例"/>
    <column name="IncreaseRatioFloor" label="增持比例下限" words="最小增持比例"/>
    <column name="*RatioCeiling|*RatioFloor" unit="%" scale="100" about="1" note="占总股本"/>
    <column name="IncreaseShareCeiling" words="最多增持|增持上限|增持数量上限|增持股数上限|拟增持股数|计划增持股数|拟增持数量|计划增持数量|计划增持多少股|拟增持多少股"/>
    <column name="IncreaseShareFloor" words="最少增持|至少增持|增持下限|增持数量下限|增持股数下限"/>
    <column name="ReduceTerm" words="减持期限|减持计划期限"/>
    <column name="IncreaseTerm" words="增持期限|增持计划期限"/>
    <column name="TradeType" words="减持方式|增持方式|方式"/>
    <column name="PromiseBeginDate" words="起始日|开始日期|开始"/>
    <column name="PromiseEndDate" words="截止日|结束日期|结束|到期|到期日"/>
    <column name="EventProcedure" words="进展|进度"/>
  </table>

  <table name="LC_Buyback" label="股份回购" words="回购|股票回购|回购计划|buyback|buybacks|share repurchase|回购股份|回购股票|buy back|bought back|repurchase|repurchased" grain="event" date="FirstPublDate" many="true">
    <column name="FirstPublDate" role="published" label="首次公告日期" words="首次信息发布|首次公告"/>
    <column name="BuybackMoney" label="回购金额" words="回购总额|回购资金|金额|buyback amount|回购总金额|回购花费|实际回购金额" unit="元"/>
    <column name="BuybackSum" label="回购股数" words="回购数量|股数|shares bought back|实际回购股数|实际回购数量" unit="股"/>
    <column name="BuybackPrice" label="回购价格" words="回购价|价格|均价|成交均价|回购单价" unit="元"/>
    <column name="Percentage" label="占总股本比例" words="回购比例|比例" unit="%" scale="100"/>
    <column name="ValueCeiling" words="回购资金总额上限|回购金额上限|拟回购金额上限|计划回购金额上限|金额上限|资金上限|回购资金上限" unit="元"/>
    <column name="ValueFloor" words="回购资金总额下限|回购金额下限|拟回购金额下限|计划回购金额下限|金额下限|资金下限|回购资金下限" unit="元"/>
    <column name="StartDate" label="回购起始日" words="回购开始日期|起始日|开始日期|开始"/>
    <column name="EndDate" label="回购截止日" words="-日期|回购结束日期|截止日|结束日期|结束|回购完成日期"/>
    <column name="ChangeDate" label="股本变动日期" words="-全称更改日期"/>
    <column name="MaturityDesc" label="回购期限说明" words="-待偿期限_指数|回购期限|期限"/>
    <column name="BuybackPurpose" label="回购目的" words="回购用途|目的|主要目的|用途|回购原因|原因|为什么|为啥|为何|用来干什么|用来做什么|buyback purpose"/>
    <column name="PriceCeiling" words="价格上限|回购价上限|回购限价"/>
    <column name="VolumeCeiling" words="回购股数上限|拟回购数量上限|数量上限"/>
    <column name="VolumeFloor" words="回购股数下限|拟回购数量下限|数量下限"/>
    <column name="AdvanceDate" words="预案公告日|预案日期|预案哪天公告|预案哪天公布|预案什么时候公告|预案什么时候公布"/>
    <column name="MeetPassDate" words="股东大会通过"/>
    <column name="WriteOffPublDate" words="注销公告日"/>
    <column name="BuybackModeDesc" words="回购方式|方式"/>
    <column name="FundsSourceDesc" words="资金来源|回购资金来源"/>
    <column name="EventProceDesc" words="回购进度|进度"/>
  </table>

  <table name="LC_BuybackAttach" label="回购进展" words="单笔回购" grain="event" date="EffectiveDate" many="true" note="累计列不可相加">
    <column name="BuybackID" references="LC_Buyback.ID"/>
    <column name="BuybackSum" label="本次回购股数" words="-回购股数" unit="股"/>
    <column name="BuybackFunds" label="本次回购资金" words="单笔回购金额" unit="元"/>
    <column name="HighPrice" label="回购最高价" words="-最高价|最高回购价|回购最高成交价|最高回购价格" unit="元"/>
    <column name="LowPrice" label="回购最低价" words="-最低价|最低回购价|回购最低成交价|最低回购价格" unit="元"/>
    <column name="Percentage|CumulativeSumToTS" unit="%" scale="100"/>
  </table>

  <table name="LC_SMAttendInfo" label="股东大会" words="股东会|shareholders' meeting|shareholder meetings|general meeting|年度股东大会|临时股东大会|AGM" grain="event" date="MeetingDate" many="true">
    <default label="总体出席" en="overall attendance">AttendanceType = 1</default>
    <column name="AttendanceType" codes="1=总体出席|2=现场投票出席|3=网络投票出席"/>
    <column name="MeetingType" label="股东大会类别" words="会议类型" codes="1=年度股东大会|3=临时股东大会"/>
    <column name="MeetingDate" label="召开日期" words="会议日期|召开时间|开会日期"/>
    <column name="Address" label="召开地点" words="会议地点|地点|在哪开|在哪里开|在哪儿开|在哪召开|在哪里召开|开会地点|召开地址|会议地址|venue"/>
    <column name="Presider" label="主持人" words="会议主持人"/>
    <column name="TestmonyLawOffice" label="见证律师事务所" words="见证律所|见证|律师事务所|witnessing law firm" category="true"/>
    <column name="AttendanceNumber" label="出席人数" words="出席股东人数|参会人数|多少人参加|多少股东参加|多少股东出席|多少名股东出席|多少名股东参加|参加人数|出席股东数|与会人数" unit="人"/>
    <column name="ShareReprensented" label="出席股份数" words="参会股东所持表决权|出席股东代表股份数|代表股份数|代表股份|出席股份" unit="股"/>
    <column name="RatioInTotalShare" label="出席股份占比" words="出席比例|出席率|表决权占总股本的比例|参会比例|参会率|比例" unit="%"/>
    <column name="ProposalContent" label="议案内容" words="议案|proposals|审议|审议议案|审议事项|审议内容|议题|审议了什么议案|审议了哪些议案"/>
    <column name="Year" label="会议所属年度" words="-年度"/>
    <column name="Lawyer" words="见证律师"/>
    <column name="VotingMeans" words="表决方式|怎么投票"/>
    <column name="SMRegDate" words="登记日"/>
  </table>

  <table name="LC_ShareStru|LC_SHNumber|LC_MainSHListNew|LC_Mshareholder|LC_ActualController|LC_StockHoldingSt|LC_NationalStockHoldSt|LC_ShareFP|LC_ShareFPSta|LC_ShareTransfer|LC_TransferPlan|LC_Buyback|LC_SMAttendInfo"
         kinds="stock" key="CompanyCode">
    <column name="CompanyCode" references="SecuMain.CompanyCode"/>
    <column name="InnerCode" references=""/>
    <column name="InfoPublDate" role="published" label="披露日期"/>
  </table>

  <table name="LC_ESOP" label="员工持股计划" words="员工持股|持股计划|ESOP|employee stock plan">
    <column name="Period" label="期次" words="-数据统计区间"/>
    <column name="Duration" label="存续期" words="-麦考利久期|存续期限|存续|期限" unit="月"/>
    <column name="LockDuration" label="锁定期" words="lock-up|锁定|锁多久|锁定期限" unit="月"/>
    <column name="ShareSource" label="股票来源" words="股份来源|股票从哪来"/>
    <column name="Management" label="管理模式" words="管理方式|怎么管理"/>
    <column name="StockPrice" label="购买价格" words="购买均价|认购价|认购价格|购股价格|价格" unit="元"/>
    <column name="PartiAmount" label="参与人数" words="参与总人数|participants|人数|多少人参加|多少人参与|参加人数" unit="人"/>
    <column name="ManagementPartiAmount" label="高管参与人数" words="管理层参与人数|多少高管参加|多少高管参与|多少名高管参与" unit="人"/>
    <column name="ManagementRatio|EmployeeRatio" unit="%" scale="100"/>
    <column name="ShareCelling" words="股数|股数上限"/>
    <column name="FundCelling" words="金额|筹资上限"/>
    <column name="ManagementRatio" words="高管认购比例|高管占比|管理层认购比例"/>
    <column name="EmployeeRatio" words="员工认购比例"/>
    <column name="FundSource"/>
    <column name="ImpleEndDate" words="购买完成日"/>
  </table>
  <table name="LC_ESOPSummary" label="员工持股计划总览" note="分期实施的计划只占一行"/>
  <table name="LC_ESOP|LC_ESOPSummary" grain="event" kinds="stock" key="InnerCode" date="IniInfoPublDate" many="true">
    <column name="InnerCode" references="SecuMain.InnerCode"/>
    <column name="CompanyCode" references=""/>
    <column name="IniInfoPublDate" role="published" label="首次公告日期"/>
    <column name="Process" label="进程" words="进度|实施进度" codes="1019=实施中|1022=实施完成"/>
    <column name="IfPeriod" label="是否分期实施" words="分期实施" codes="1=是|2=否"/>
    <!-- Labelled in 万, but seen in shares and yuan. -->
    <column name="ShareCelling" label="股票规模上限" words="计划购买股票数量|股票数量上限" unit="股" scale="1e4" about="5e6"/>
    <column name="FundCelling" label="资金总额上限" words="资金上限|资金规模" unit="元" scale="1e4" about="5e7"/>
  </table>

  <table name="LC_SHTypeClassifi" label="股东类型分类">
    <column name="SHName" label="股东名称"/>
  </table>
</pack>
