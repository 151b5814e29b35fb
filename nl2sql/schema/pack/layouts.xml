<?xml version="1.0" encoding="UTF-8"?>
<!-- How files and tables name things in general. Vendors' own habits are in layouts_vendors.xml.
     Words match whatever their case, width, spaces and punctuation. docs/data.md explains each element. -->
<pack>
  <unit words="元|人民币|人民币元|元/股|cny|rmb|yuan|¥" base="元"/>
  <unit words="港元|港币|hkd|hk$" base="港元"/>
  <unit words="美元|usd|us$|$" base="美元"/>
  <unit words="股|shares" base="股"/>
  <unit words="手|lots" base="股" scale="100"/>
  <unit words="%|percent|pct|百分比" base="%"/>
  <unit words="fraction|小数" base="%" scale="100"/>
  <unit words="倍|x|times" base="倍"/>
  <unit words="点|points" base="点"/>
  <unit words="份" base="份"/>
  <unit words="人" base="人"/>
  <unit words="户" base="户"/>
  <unit words="笔" base="笔"/>
  <unit words="次" base="次"/>
  <unit words="天|days" base="天"/>
  <multiple words="千|k|thousand|thousands" power="3"/>
  <multiple words="万|萬" power="4"/>
  <multiple words="百万|m|mn|million|millions" power="6"/>
  <multiple words="千万" power="7"/>
  <multiple words="亿|億" power="8"/>
  <multiple words="十亿|b|bn|billion|billions" power="9"/>
  <multiple words="万亿|t|trillion" power="12"/>

  <list name="missing" words="-|--|---|—|——|–|none|null|nan|nat|na|n/a|n.a.|&lt;na&gt;|#n/a|#n/a n/a|#value!|#div/0!|\n|inf|-inf|--%|-%|nan%|false|停牌|亏损|不适用|暂无|无"/>
  <list name="footers" words="数据来源|资料来源|来源:|来源：|注:|注：|备注:|备注：|说明:|说明：|导出时间|免责声明|source:|data source|note:|notes:|downloaded from|exported |generated |# "/>
  <list name="totals" words="合计|总计|小计|平均|平均值|均值|中位数|中位值|最大值|最小值|total|totals|grand total|sum|average"/>
  <list name="item_headers" words="项目|科目|指标|报告期|报表日期|报告日期|item|Item"/>
  <list name="daily_roles" words="open|high|low|close|prev_close|change_amount|volume|amount|change|amplitude|turnover_rate|market_cap|float_cap|pe|pb"/>
  <list name="row_numbers" words="|序号|index|unnamed: 0|unnamed: 0.1|no.|__index_level_0__"/>
  <!-- What is left of a title or file name without these may be a security's name. -->
  <list name="title_words" words="历史|行情|数据|交易|股票|股价|个股|价格|走势|日线|周线|月线|日K|K线|每日|前复权|后复权|不复权|导出|副本|报表|利润表|资产负债表|现金流量表|财务|指标|摘要|主要|估值|合并|单季度|报告期|年度|年报|季报|全部|A股|沪深两市|自选股|我的|测试|示例|样本|新建|工作表|工作簿|表格|下载|最新|序列|明细|汇总|统计|单位|万元|亿元|日期|时间|代码|名称|证券|来源|通达信|同花顺|大智慧|东方财富|网易|新浪|万得|单位净值|累计净值|净值|天天基金|雪球|资金流向"/>

  <!-- Words in a title, sheet name or file name. Files with different tags never share a table. -->
  <tag label="前复权" words="前复权|qfq" note="价格为前复权价，不是当时的成交价" adjusted="true"/>
  <tag label="后复权" words="后复权|hfq" note="价格为后复权价，不是当时的成交价" adjusted="true"/>
  <tag label="周线" words="周线|周k|weekly" days="5-9" note="每行是一周，不是一天"/>
  <tag label="月线" words="月线|月k|monthly" days="25-35" note="每行是一个月，不是一天"/>
  <tag label="单季度" words="单季" note="数值为单季度，不是年初至今累计" flows="false"/>
  <tag label="母公司" words="母公司" note="母公司报表，不是合并报表"/>

  <!-- The first pattern that fits CODE.EXCHANGE (or the bare code) gives the kind. -->
  <kind name="stock" label="股票" words="A股|个股|公司|上市公司|stock|company" pattern="(60\d|68[89]|900)\d{3}(\.SH)?|(00[0-4]|30[0-2]|200)\d{3}(\.SZ)?|(43\d|8[2-7]\d|889|920)\d{3}(\.BJ|\.NQ)?"/>
  <kind name="index" label="指数" words="index" price="点" pattern="(000|88\d|99\d)\d{3}\.SH|(399|98\d)\d{3}(\.SZ)?|899\d{3}(\.BJ)?|(88[0-8]|93\d|999)\d{3}|.+\.(CSI|SI|WI|TI|CI|GI|HI)|\^.+"/>
  <kind name="fund" label="基金" words="ETF|fund" pattern="5\d{5}(\.SH)?|1[568]\d{4}(\.SZ)?|\d{6}\.OF"/>
  <kind name="bond" label="债券" words="可转债|bond" pattern="1[12]\d{4}(\.SH|\.SZ)?"/>
  <kind name="hk" label="港股" words="Hong Kong stock" price="港元" money="港元" volume="股" pattern="\d{5}(\.HK)?"/>
  <kind name="us" label="美股" words="US stock" price="美元" money="美元" volume="股" pattern="[A-Z]{1,5}([.-][A-C])?(\.US)?"/>
  <kind name="security" label="证券" words="security" price="" money="" pattern=".+"/>
  <exchange name="SH" words="SH|SS|XSHG|SSE|SHSE"/>
  <exchange name="SZ" words="SZ|XSHE|SZSE"/>
  <exchange name="BJ" words="BJ|XBEI|BJSE|BSE"/>
  <exchange name="HK" words="HK|XHKG"/>
  <exchange name="US" words="US|O|N|OQ"/>
  <!-- `shared` codes are also those of Shenzhen stocks. -->
  <index code="000001" name="上证指数" shared="true"/>
  <index code="000016" name="上证50" shared="true"/>
  <index code="000688" name="科创50" shared="true"/>
  <index code="000852" name="中证1000" shared="true"/>
  <index code="000905" name="中证500" shared="true"/>
  <index code="000906" name="中证800" shared="true"/>
  <index code="000300" name="沪深300"/>
  <index code="399300" name="沪深300"/>
  <index code="999999" name="上证指数"/>
  <index code="399001" name="深证成指"/>
  <index code="399005" name="中小100"/>
  <index code="399006" name="创业板指"/>
  <index code="899050" name="北证50"/>

  <!-- A table is named after the first topic that has one of its roles and its grain. -->
  <topic name="quotes" label="行情" roles="close" grain="day"/>
  <topic name="valuation" label="估值" roles="pe|pb|market_cap" grain="day"/>
  <topic name="income" label="利润表" roles="operating_profit|total_profit" grain="report"/>
  <topic name="balance_sheet" label="资产负债表" roles="liabilities" grain="report"/>
  <topic name="cash_flow" label="现金流量表" roles="operating_cash" grain="report"/>
  <topic name="financials" label="财务指标" roles="date" grain="report"/>
  <topic name="concepts" label="概念板块" roles="concept" grain="member"/>
  <topic name="snapshot" label="指标快照" roles="close|market_cap|assets|revenue|eps|pe" grain="entity"/>
  <topic name="listing" label="证券名单" roles="code" grain="entity"/>

  <!-- A role's own label and English name are header words too. A `weak` header takes its role only if no other does. -->
  <header role="date" words="交易日期|信用交易日期|交易日|交易时间|trade_date|trading_date|tradingday|trade_day|tdate|datetime|candle_end_time|净值日期|nav_date|fsrq"/>
  <header role="date" weak="true" words="时间|time|timestamp|day|dt|月份|年月|month|统计日期|数据日期|年份|年度|year|period"/>
  <header role="date" grain="report" label="报告期" words="报告期|报告日|报告日期|报表日期|截止日期|截止日|会计期间|统计截止日期|会计年度|report_date|report_period|end_date|stat_date|fiscal_date_ending|period_end"/>
  <header role="published" words="公告日期|发布日期|最新公告日期|ann_date|pub_date|notice_date"/>
  <header role="code" words="证券代码|标的证券代码|股票代码|A股代码|交易代码|品种代码|wind代码|windcode|ts_code|symbol|ticker|stock_code|sec_code|security_code|secu_code|thscode|order_book_id|instrument|stock_id"/>
  <header role="code" weak="true" kind="index" words="指数代码|index_code"/>
  <header role="code" weak="true" kind="fund" words="基金代码|fund_code"/>
  <header role="name" words="名称|证券名称|证券简称|标的证券简称|股票名称|股票简称|A股简称|公司简称|指数名称|指数简称|基金简称|基金名称|stock_name|sec_name|security_name|security_name_abbr|code_name|display_name|short_name"/>
  <header role="full_name" words="公司全称|公司名称|公司中文名称|中文全称|fullname|company_name"/>
  <header role="english_name" words="英文全称|公司英文名称|enname"/>
  <header role="listed" words="上市时间|首发上市日期|A股上市日期|list_date|listed_date|ipo_date|time_to_market"/>
  <header role="founded" words="成立时间|公司成立日期|setup_date|found_date"/>
  <header role="industry" words="所属行业|所处行业|行业名称|细分行业|所属中信行业|所属申万行业|所属申万行业名称|所属同花顺行业|所属证监会行业|所属wind行业名称|所属东财行业|申万一级行业|一级行业|industry_name"/>
  <header role="industry" weak="true" words="sector"/>
  <header role="area" words="省份|地域|所属地区|所属省份|所在地区|province|region"/>
  <header role="concept" words="概念名称|概念板块|concept_name"/>
  <header label="退市日期" type="date" words="退市日期|delist_date|out_date|de_listed_date"/>
  <header label="上市板块" words="上市板|上市板块|market"/>

  <header role="open" words="开盘|今开|今开盘|open_price|opening_price|topen"/>
  <header role="high" words="最高|high_price|highest_price"/>
  <header role="low" words="最低|low_price|lowest_price"/>
  <header role="close" words="收盘|close_price|closing_price|tclose|close/last"/>
  <header role="close" weak="true" words="最新价|现价|最新|last|last_price"/>
  <header role="prev_close" words="前收盘|前收|昨收|昨收价|昨收盘|昨收盘价|pre_close|prev_close|pre_close_price|lclose|last_close"/>
  <header role="volume" words="vol|交易量|总手|总量|成交数量|turnover_vol|voturnover|trade_volume"/>
  <header role="volume" unit="股" words="成交股数"/>
  <header role="amount" words="成交金额|交易金额|总金额|amt|money|turnover_value|total_turnover|vaturnover|trade_amount"/>
  <header role="amount" beside="close" words="金额|amount"/>
  <header role="change" words="涨幅|今日涨跌幅|日涨跌幅|涨跌幅度|pct_chg|pct_change|p_change|change_pct|chg_pct|change_percent|pchg|percent"/>
  <header role="change_amount" words="涨跌|升跌|price_change|chg"/>
  <header role="amplitude" words="swing"/>
  <header role="turnover_rate" words="换手|turn|turnover_ratio"/>
  <header role="market_cap" words="总市值1|AB股总市值|市值|market_value|mkt_cap|mktcap|tcap"/>
  <header role="market_cap" unit="万元" words="total_mv"/>
  <header role="float_cap" words="流通A股市值|A股流通市值|circulating_market_cap|neg_market_value"/>
  <header role="float_cap" unit="万元" words="circ_mv"/>
  <header role="pe" words="pe|pe_ratio|市盈率pe|静态市盈率|市盈率(静)|pe(静)"/>
  <header role="pe" weak="true" label="市盈率TTM" also="滚动市盈率|pe_ttm" words="pe_ttm|市盈率ttm|市盈率pe(ttm)|滚动市盈率"/>
  <header role="pe" weak="true" label="动态市盈率" words="动态市盈率|市盈率(动)|市盈(动)|市盈率-动态"/>
  <header role="pb" words="pb|pb_ratio|pb_mrq|pb_lf|市净率pb|市净率pb(mrq)|市净率pb(lf)|市净率(mrq)"/>
  <header label="市销率" unit="倍" also="P/S" words="ps|ps_ratio|市销率"/>
  <header label="市销率TTM" unit="倍" words="ps_ttm"/>
  <header label="股息率" unit="%" also="dividend yield" words="dv_ratio"/>
  <header label="股息率TTM" unit="%" words="dv_ttm"/>
  <header label="量比" words="volume_ratio"/>
  <header label="复权收盘价" also="adjusted close" words="adj_close|adjusted_close"/>
  <header label="复权因子" words="adj_factor"/>
  <header label="单位净值" kind="fund" unit="元" also="净值|NAV" words="单位净值|unit_nav|dwjz|nav|unit_net_value"/>
  <header label="累计净值" unit="元" words="累计净值|accum_nav|ljjz|acc_nav|nav_acc|acc_net_value"/>
  <header label="复权单位净值" unit="元" words="复权单位净值|adj_nav|nav_adj"/>
  <header label="日增长率" unit="%" also="净值增长率|日涨跌幅" words="日增长率|jzzzl"/>
  <header label="交易状态" halted="0|停牌|停牌一天" words="trade_status|交易状态"/>
  <header label="停牌标志" halted="1|1.0|True|true|是" words="paused|suspended|是否停牌"/>

  <header role="revenue" words="营业收入-营业收入|operating_revenue|operate_income|oper_rev"/>
  <header role="total_revenue" words="营业总收入-营业总收入|total_operating_revenue|total_operate_income|tot_oper_rev"/>
  <header role="cost" words="oper_cost|operating_cost|operate_cost|cost_of_revenue|cost_of_goods_sold"/>
  <header role="selling_expense" words="sell_exp|sale_expense|selling_expense"/>
  <header role="admin_expense" words="admin_exp|administration_expense|manage_expense"/>
  <header role="finance_expense" words="fin_exp|financial_expense|finance_expense"/>
  <header role="rd_expense" words="rd_exp|rd_expenses|research_expense"/>
  <header role="operating_profit" words="operate_profit|operating_income"/>
  <header role="total_profit" words="total_profit|pretax_income"/>
  <header role="income_tax" words="所得税|income_tax_expense"/>
  <header role="net_profit" words="n_income|net_income|净利润(含少数股东损益)"/>
  <header role="parent_profit" words="归属于母公司股东的净利润|归属于母公司所有者的净利润|归属母公司股东的净利润|归属于母公司的净利润|归属于上市公司股东的净利润|归属母公司净利润|归属净利润|n_income_attr_p|np_parent_company_owners|parent_netprofit|net_profit_parent_company"/>
  <header role="eps" words="基本每股收益|每股收益-每股收益|每股收益eps-基本|每股收益-基本|basic_eps"/>
  <header role="operating_cash" words="经营活动产生的现金流量净额|经营现金流量净额|n_cashflow_act|net_operate_cash_flow|netcash_operate"/>
  <header role="capex" words="购建固定资产、无形资产和其他长期资产支付的现金|购建固定资产、无形资产和其他长期资产所支付的现金|c_pay_acq_const_fiolta"/>
  <header role="assets" words="资产总计|资产合计|资产总额|资产-总资产|tot_assets"/>
  <header role="liabilities" words="负债合计|负债总计|负债总额|负债-总负债|total_liab|total_liability|tot_liab"/>
  <header role="equity" words="所有者权益合计|股东权益合计|所有者权益(或股东权益)合计|净资产|total_hldr_eqy_inc_min_int|total_owner_equities"/>
  <header role="parent_equity" words="归属于母公司股东权益合计|归属于母公司所有者权益合计|归属于母公司股东的权益|归属母公司股东的权益|total_hldr_eqy_exc_min_int|equities_parent_company_owners|total_parent_equity"/>
  <header role="current_assets" words="流动资产合计|total_cur_assets|total_current_assets"/>
  <header role="current_liabilities" words="流动负债合计|total_cur_liab|total_current_liability|total_current_liabilities"/>
  <header role="cash" words="money_cap|monetary_funds"/>
  <header role="inventory" words="inventories"/>
  <header role="receivables" words="accounts_receiv|account_receivable|accounts_receivable|accounts_rece"/>
  <header role="shares" words="total_share"/>
  <header role="roe" label="净资产收益率" also="ROE" words="净资产收益率|净资产收益率roe|roe|净资产收益率roe(平均)|净资产收益率(平均)"/>
  <header role="roe" weak="true" label="加权净资产收益率" also="净资产收益率|ROE" words="加权净资产收益率|净资产收益率(加权)|净资产收益率roe(加权)|加权平均净资产收益率|净资产收益率加权|roe_waa|weightavg_roe"/>
  <header role="roa" label="总资产净利率" also="ROA" words="总资产净利率|总资产净利率roa|roa"/>
  <header role="gross_margin" label="毛利率" also="销售毛利率|gross margin" words="毛利率|销售毛利率|gross_profit_margin"/>
  <header role="net_margin" label="净利率" also="销售净利率|net margin" words="净利率|销售净利率|net_profit_margin"/>
  <header role="debt_ratio" label="资产负债率" also="debt ratio" words="资产负债率|debt_to_assets"/>
  <header label="扣非净利润" unit="元" also="扣除非经常性损益后的净利润" words="扣除非经常性损益后的净利润|扣非净利润|profit_dedt|deduct_parent_netprofit"/>
  <header label="稀释每股收益" unit="元" words="diluted_eps|dt_eps"/>
  <header label="每股净资产" unit="元" also="BPS" words="每股净资产|每股净资产bps|bps"/>
  <header label="报表类型" keep="合并报表|合并期末|合并" keeps="合并报表" keeps_en="consolidated" words="报表类型|类型"/>
</pack>
