<?xml version="1.0" encoding="UTF-8"?>
<!-- Measures over the Gildata schema's own columns. Other schemas simply lack them. -->
<pack>
  <measure name="modified_opinion" label="非标准审计意见" en="modified audit opinion" type="boolean" words="非标|非标意见|非标审计意见|非标准意见|非标准无保留意见">
    <formula>LC_AuditOpinion.OpinionType IN ('无保留意见带解释性说明', '保留意见', '无法表示意见', '否定意见')</formula>
  </measure>
  <measure name="top_customer" label="第一大客户" en="largest customer" type="boolean" words="最大客户|最大的客户|biggest customer">
    <formula>LC_SuppCustDetail.RelationType = '客户' AND LC_SuppCustDetail.SerialNumber &lt; 2</formula>
  </measure>
  <measure name="top_customers_share" label="前五大客户销售占比" en="share of the top five customers" unit="%" aggregate="true" note="只算一个报告期"
           words="客户集中度|customer concentration|前五大客户销售占比|前五大客户收入占比|前五大客户占多少收入比例|前五大客户占销售额比例|前五大客户占多少销售额比例|前五大客户占收入|前五大客户占营收|前五大客户占收入比重|前五大客户占收入比例|前五大客户占营收比例|前五大客户营收占比|前五大客户销售额占比|前五大客户占比|前五名客户销售占比|前五名客户收入占比|前五名客户营收占比|前五名客户销售额占比|前五名客户占比">
    <formula>CASE WHEN COUNT(DISTINCT role.date) = 1 THEN SUM(CASE WHEN LC_SuppCustDetail.RelationType = '客户' AND LC_SuppCustDetail.SerialNumber = 999 THEN LC_SuppCustDetail.Ratio END) END</formula>
  </measure>
  <measure name="top_customers_amount" label="前五大客户销售额" en="business with the top five customers" unit="元" aggregate="true"
           words="前五大客户销售额|前五大客户销售金额|前五大客户销售总额|前五大客户收入|前五大客户营收|前五名客户销售额|前五名客户销售金额|前五名客户销售总额|前五名客户收入|前五名客户营收">
    <formula>SUM(CASE WHEN LC_SuppCustDetail.RelationType = '客户' AND LC_SuppCustDetail.SerialNumber = 999 THEN LC_SuppCustDetail.TradingValue END)</formula>
  </measure>
  <measure name="top_supplier" label="第一大供应商" en="largest supplier" type="boolean" words="最大供应商|最大的供应商|biggest supplier">
    <formula>LC_SuppCustDetail.RelationType = '供应商' AND LC_SuppCustDetail.SerialNumber &lt; 2</formula>
  </measure>
  <measure name="top_suppliers_share" label="前五大供应商采购占比" en="share of the top five suppliers" unit="%" aggregate="true" note="只算一个报告期"
           words="供应商集中度|supplier concentration|前五大供应商采购占比|前五大供应商采购额占比|前五大供应商占比|前五名供应商采购占比|前五名供应商采购额占比|前五名供应商占比">
    <formula>CASE WHEN COUNT(DISTINCT role.date) = 1 THEN SUM(CASE WHEN LC_SuppCustDetail.RelationType = '供应商' AND LC_SuppCustDetail.SerialNumber = 999 THEN LC_SuppCustDetail.Ratio END) END</formula>
  </measure>
  <measure name="top_suppliers_amount" label="前五大供应商采购额" en="business with the top five suppliers" unit="元" aggregate="true"
           words="前五大供应商采购额|前五大供应商采购金额|前五大供应商采购总额|前五名供应商采购额|前五名供应商采购金额|前五名供应商采购总额">
    <formula>SUM(CASE WHEN LC_SuppCustDetail.RelationType = '供应商' AND LC_SuppCustDetail.SerialNumber = 999 THEN LC_SuppCustDetail.TradingValue END)</formula>
  </measure>
  <measure name="interest_bearing_debt" label="有息负债" en="interest-bearing debt" unit="元" words="有息债务"
           note="短期借款+一年内到期的非流动负债+长期借款+应付债券">
    <formula>
      COALESCE(LC_BalanceSheetAll.ShortTermLoan, 0) + COALESCE(LC_BalanceSheetAll.NonCurrentLiabilityIn1Year, 0)
      + COALESCE(LC_BalanceSheetAll.LongtermLoan, 0) + COALESCE(LC_BalanceSheetAll.BondsPayable, 0)
    </formula>
  </measure>
  <measure name="expensed_rd_share" label="费用化研发投入占比" en="share of R&amp;D expensed" unit="%" words="费用化研发占比|研发费用化率">
    <formula>LC_IntAssetsDetail.ExpensedRDInput / LC_IntAssetsDetail.TotalRDInput * 100</formula>
  </measure>
  <measure name="abroad" label="境外" en="abroad" type="boolean" words="海外|国外|境外地区|海外地区|海外市场|海外业务">
    <formula>LC_MainOperIncome.Classification = 30 AND LC_MainOperIncome.Project IN ('国外', '境外', '海外')</formula>
  </measure>
  <measure name="postgraduates" label="硕士及以上学历" en="postgraduates" type="boolean"
           words="硕士及以上|硕士以上|硕士以上学历|研究生|研究生学历|研究生及以上|研究生及以上学历">
    <formula>LC_Staff.TypeName IN ('硕士', '博士')</formula>
  </measure>
  <measure name="graduates" label="本科及以上学历" en="graduates" type="boolean" words="本科及以上|本科以上|本科以上学历">
    <formula>LC_Staff.TypeName IN ('本科', '硕士', '博士')</formula>
  </measure>
  <measure name="pledged_or_frozen" label="质押或冻结" en="pledged or frozen" type="boolean" words="质押冻结|冻结质押|冻结、质押|质押、冻结|冻结和质押|质押和冻结|冻结或质押|股权冻结、质押|股权质押、冻结|股权冻结或质押|股权质押或冻结|股权质押和冻结|股权冻结和质押|股权质押冻结|质押与冻结|股权质押与冻结">
    <formula>LC_ShareFP.TypeSelect IN (2, 3, 5)</formula>
  </measure>
  <measure name="pay_per_manager" label="管理层人均报酬" en="pay per paid manager" unit="元" words="人均报酬|高管人均薪酬|管理层人均薪酬" note="管理层报酬总额/领薪人数">
    <formula>LC_RewardStat.TotalYearPay / LC_RewardStat.NumPayManagers</formula>
  </measure>
  <measure name="at_listing" label="首发时的配售" en="placed at the IPO" type="boolean" words="首发时|首发上市时|上市时|IPO时">
    <formula>LC_LegalDistribution.DistributionReason = 2</formula>
  </measure>
  <measure name="penalized_broker" label="被处罚的证券公司" en="penalized broker" type="boolean" words="被处罚的券商|被罚的券商|受罚的券商|受罚的证券公司"
           note="名称里有“证券”的当事人">
    <formula>LC_ViolatiParty.PartyName LIKE '%证券%'</formula>
  </measure>
  <measure name="second_holder" label="二股东" en="second-largest holder" type="boolean">
    <formula>LC_MainSHListNew.SHNo = 2</formula>
  </measure>
  <measure name="buyback_price" label="回购均价" en="average buyback price" unit="元" aggregate="true" words="平均回购价|平均回购价格" note="回购总金额/回购总股数">
    <formula>SUM(LC_Buyback.BuybackMoney) / SUM(LC_Buyback.BuybackSum)</formula>
  </measure>
  <measure name="buyback_days" label="回购时间跨度" en="length of the buyback" unit="天" words="回购持续天数|回购天数" note="回购截止日-起始日">
    <formula>DATE_DIFF('day', LC_Buyback.StartDate, LC_Buyback.EndDate)</formula>
  </measure>
  <measure name="dividend_per_share" label="每股派现(含税)" en="dividend per share" unit="元" words="每股分红|每股派息|每股股利|每股股息|每股派现|每股派|每股分|每股">
    <formula>LC_Dividend.CashDiviRMB / 10</formula>
  </measure>
  <measure name="fund_payout" label="每份派现(含税)" en="payout per unit" unit="元" words="每份|每份分红|每份派现|每份分|每份派">
    <formula>MF_Dividend.DividendRatioBeforeTax / 10</formula>
  </measure>
  <measure name="for_subsidiaries" label="为子公司担保" en="for subsidiaries" type="boolean"
           words="为子公司|为其子公司|给子公司|对子公司|为旗下子公司|为控股子公司">
    <formula>LC_Warrant.SecuredPartyAssociation = 10</formula>
  </measure>
</pack>
