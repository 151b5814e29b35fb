<?xml version="1.0" encoding="UTF-8"?>
<!-- What a column can be, in any schema. `words` are separated by "|". A flow accumulates from January. -->
<pack>
  <role name="date" label="日期" en="date"/>
  <role name="published" label="披露日期" en="publication date" words="信息发布日期|公告日期|发布日期"/>
  <role name="name" label="简称" en="name" words="证券简称|股票简称|名称"/>
  <role name="code" label="代码" en="code" words="证券代码|股票代码|ticker"/>
  <role name="full_name" label="全称" en="full name" words="中文全称|公司全称|中文名称"/>
  <role name="english_name" label="英文名称" en="English name" words="英文名"/>
  <role name="listed" label="上市日期" en="listing date" words="上市时间"/>
  <role name="founded" label="成立日期" en="founding date" words="成立时间"/>
  <role name="industry" label="行业" en="industry" words="所属行业"/>
  <role name="area" label="地区" en="area" words="省份|province"/>
  <role name="concept" label="概念" en="concept" words="概念板块"/>

  <role name="open" label="开盘价" en="open" unit="元" words="开盘|opening price"/>
  <role name="high" label="最高价" en="high" unit="元"/>
  <role name="low" label="最低价" en="low" unit="元"/>
  <role name="close" label="收盘价" en="close" unit="元" words="收盘|股价|closing price"/>
  <role name="prev_close" label="前收盘价" en="previous close" unit="元" words="前收盘|昨收盘|昨收"/>
  <role name="volume" label="成交量" en="volume" unit="股" words="trading volume"/>
  <role name="amount" label="成交额" en="traded value" unit="元" words="成交金额"/>
  <role name="change" label="涨跌幅" en="change" unit="%" words="涨幅|daily return"/>
  <role name="change_amount" label="涨跌额" en="price change" unit="元"/>
  <role name="amplitude" label="振幅" en="amplitude" unit="%"/>
  <role name="turnover_rate" label="换手率" en="turnover rate" unit="%" words="换手"/>
  <role name="market_cap" label="总市值" en="market cap" unit="元" words="市值|total market cap"/>
  <role name="float_cap" label="流通市值" en="free-float market cap" unit="元"/>
  <role name="day_name" label="当日简称" en="name on the day"/>
  <role name="pe" label="市盈率" en="P/E" unit="倍" words="pe"/>
  <role name="pb" label="市净率" en="P/B" unit="倍" words="pb"/>

  <role name="revenue" label="营业收入" en="revenue" unit="元" flow="true" words="营收"/>
  <role name="total_revenue" label="营业总收入" en="total revenue" unit="元" flow="true" words="总营收"/>
  <role name="cost" label="营业成本" en="cost of sales" unit="元" flow="true"/>
  <role name="selling_expense" label="销售费用" en="selling expenses" unit="元" flow="true"/>
  <role name="admin_expense" label="管理费用" en="administrative expenses" unit="元" flow="true"/>
  <role name="finance_expense" label="财务费用" en="finance expenses" unit="元" flow="true"/>
  <role name="rd_expense" label="研发费用" en="R&amp;D expenses" unit="元" flow="true"/>
  <role name="operating_profit" label="营业利润" en="operating profit" unit="元" flow="true"/>
  <role name="total_profit" label="利润总额" en="profit before tax" unit="元" flow="true"/>
  <role name="income_tax" label="所得税费用" en="income tax" unit="元" flow="true" words="所得税"/>
  <role name="net_profit" label="净利润" en="net profit" unit="元" flow="true" words="净利|net income"/>
  <role name="parent_profit" label="归母净利润" en="profit attributable to the parent" unit="元" flow="true" words="归母净利"/>
  <role name="eps" label="每股收益" en="EPS" unit="元" flow="true" words="基本每股收益"/>
  <role name="operating_cash" label="经营活动现金流量净额" en="operating cash flow" unit="元" flow="true" words="经营现金流"/>
  <role name="capex" label="资本开支" en="capital expenditure" unit="元" flow="true" words="资本支出"/>
  <role name="assets" label="总资产" en="total assets" unit="元" words="资产总计"/>
  <role name="liabilities" label="总负债" en="total liabilities" unit="元" words="负债合计"/>
  <role name="equity" label="所有者权益" en="total equity" unit="元" words="净资产|股东权益"/>
  <role name="parent_equity" label="归母净资产" en="equity attributable to the parent" unit="元"/>
  <role name="current_assets" label="流动资产" en="current assets" unit="元"/>
  <role name="current_liabilities" label="流动负债" en="current liabilities" unit="元"/>
  <role name="cash" label="货币资金" en="cash" unit="元"/>
  <role name="inventory" label="存货" en="inventory" unit="元"/>
  <role name="receivables" label="应收账款" en="receivables" unit="元"/>
  <role name="shares" label="总股本" en="total shares" unit="股"/>
</pack>
