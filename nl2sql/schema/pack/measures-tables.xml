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
           words="客户集中度|customer concentration|前五大客户销售占比|前五大客户收入占比|前五大客户营收占比|前五大客户销售额占比|前五大客户占比|前五名客户销售占比|前五名客户收入占比|前五名客户营收占比|前五名客户销售额占比|前五名客户占比">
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
</pack>
