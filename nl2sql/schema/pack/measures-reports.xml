<?xml version="1.0" encoding="UTF-8"?>
<!-- Measures over financial reports. EACH_FLOW(x, v -> f) is x with f in place of every figure that accumulates from January. -->
<pack>
  <measure name="months_ago" label="n个月前的值" en="value months earlier"
           note="恰好早months个月的那一期，缺则无值">
    <parameter name="x"/> <parameter name="months">12</parameter>
    <formula>
      CASE WHEN COUNT(x) OVER (ORDER BY measure.month_number RANGE BETWEEN months PRECEDING AND months PRECEDING) =
      1 THEN MAX(x) OVER (ORDER BY measure.month_number RANGE BETWEEN months PRECEDING AND months PRECEDING) END
    </formula>
  </measure>
  <measure name="last_year_end" label="上年末值" en="value at the last year end"
           words="年初值">
    <parameter name="x"/>
    <formula>
      CASE MONTH(role.date) WHEN 3 THEN measure.months_ago(x, 3) WHEN 6 THEN measure.months_ago(x, 6) WHEN 9 THEN
      measure.months_ago(x, 9) WHEN 12 THEN measure.months_ago(x, 12) END
    </formula>
  </measure>
  <measure name="average_balance" label="平均余额" en="average balance"
           note="(上年末+本期末)/2">
    <parameter name="x"/>
    <formula>(x + measure.last_year_end(x)) / 2</formula>
  </measure>
  <measure name="single_quarter" label="单季度" en="single quarter"
           words="单季"
           note="本期累计减上一季度累计">
    <parameter name="x"/>
    <formula>EACH_FLOW(x, v -> CASE WHEN MONTH(role.date) = 3 THEN v ELSE v - measure.months_ago(v, 3) END)</formula>
  </measure>
  <measure name="ttm" label="TTM" en="trailing twelve months"
           words="滚动十二个月|ttm"
           note="本期累计+上年全年-上年同期累计">
    <parameter name="x"/>
    <formula>
      EACH_FLOW(x, v -> CASE WHEN MONTH(role.date) = 12 THEN v ELSE v + measure.last_year_end(v) -
      measure.months_ago(v, 12) END)
    </formula>
  </measure>
  <measure name="yoy" label="同比增长率" en="year-on-year growth" unit="%"
           words="同比|同比增速|yoy"
           note="相对上年同期，分母取绝对值">
    <parameter name="x"/>
    <formula>measure.growth(x, measure.months_ago(x, 12))</formula>
  </measure>
  <measure name="qoq" label="环比增长率" en="quarter-on-quarter growth" unit="%"
           words="环比|环比增速|qoq"
           note="相对上一季度；累计数先折成单季度">
    <parameter name="x"/>
    <formula>measure.growth(measure.single_quarter(x), measure.months_ago(measure.single_quarter(x), 3))</formula>
  </measure>
  <measure name="mom" label="月环比增长率" en="month-on-month growth" unit="%"
           words="月环比"
           note="相对上月，用于月度数据">
    <parameter name="x"/>
    <formula>measure.growth(x, measure.months_ago(x, 1))</formula>
  </measure>
  <measure name="cagr" label="复合增长率" en="compound annual growth" unit="%"
           words="复合增速|年均复合增长率|cagr"
           note="相对years年前的同一期，按年复利">
    <parameter name="x"/> <parameter name="years"/>
    <formula>
      CASE WHEN x > 0 AND measure.months_ago(x, 12 * years) > 0 THEN (POWER(x / measure.months_ago(x, 12 * years), 1
      / years) - 1) * 100 END
    </formula>
  </measure>
  <measure name="gross_profit" label="毛利" en="gross profit" unit="元"
           words="毛利润"
           note="营业收入-营业成本">
    <formula>role.revenue - role.cost</formula>
  </measure>
  <measure name="gross_margin" label="毛利率" en="gross margin" unit="%"
           words="销售毛利率"
           note="(营业收入-营业成本)/营业收入">
    <formula>measure.gross_profit / role.revenue * 100</formula>
  </measure>
  <measure name="parent_margin" label="归母净利率" en="net margin to the parent" unit="%" words="归母净利润率" note="归母净利润/营业收入">
    <formula>role.parent_profit / role.revenue * 100</formula>
  </measure>
  <measure name="net_margin" label="净利率" en="net margin" unit="%"
           words="销售净利率|净利润率"
           note="净利润/营业收入">
    <formula>role.net_profit / role.revenue * 100</formula>
  </measure>
  <measure name="operating_margin" label="营业利润率" en="operating margin" unit="%"
           note="营业利润/营业收入">
    <formula>role.operating_profit / role.revenue * 100</formula>
  </measure>
  <measure name="selling_expense_ratio" label="销售费用率" en="selling expense ratio" unit="%"
           note="销售费用/营业收入">
    <formula>role.selling_expense / role.revenue * 100</formula>
  </measure>
  <measure name="admin_expense_ratio" label="管理费用率" en="administrative expense ratio" unit="%"
           note="管理费用/营业收入">
    <formula>role.admin_expense / role.revenue * 100</formula>
  </measure>
  <measure name="finance_expense_ratio" label="财务费用率" en="finance expense ratio" unit="%"
           note="财务费用/营业收入">
    <formula>role.finance_expense / role.revenue * 100</formula>
  </measure>
  <measure name="rd_expense_ratio" label="研发费用率" en="R&amp;D expense ratio" unit="%"
           note="研发费用/营业收入">
    <formula>role.rd_expense / role.revenue * 100</formula>
  </measure>
  <measure name="tax_rate" label="实际所得税率" en="effective tax rate" unit="%"
           words="实际税率|有效税率|所得税率"
           note="所得税费用/利润总额">
    <formula>role.income_tax / role.total_profit * 100</formula>
  </measure>
  <measure name="roe" label="净资产收益率" en="ROE" unit="%"
           words="roe|return on equity"
           note="归母净利润/期末归母净资产，未年化">
    <formula>role.parent_profit / role.parent_equity * 100</formula>
  </measure>
  <measure name="average_roe" label="平均净资产收益率" en="ROE on average equity" unit="%"
           note="归母净利润/平均归母净资产，未年化">
    <formula>role.parent_profit / measure.average_balance(role.parent_equity) * 100</formula>
  </measure>
  <measure name="roa" label="总资产收益率" en="ROA" unit="%"
           words="roa|总资产净利率|return on assets"
           note="净利润/期末总资产，未年化">
    <formula>role.net_profit / role.assets * 100</formula>
  </measure>
  <measure name="debt_ratio" label="资产负债率" en="debt ratio" unit="%"
           words="负债率|debt-to-asset ratio"
           note="总负债/总资产">
    <formula>role.liabilities / role.assets * 100</formula>
  </measure>
  <measure name="debt_to_equity" label="产权比率" en="debt to equity" unit="%"
           note="总负债/所有者权益">
    <formula>role.liabilities / role.equity * 100</formula>
  </measure>
  <measure name="equity_multiplier" label="权益乘数" en="equity multiplier" unit="倍"
           note="总资产/所有者权益">
    <formula>role.assets / role.equity</formula>
  </measure>
  <measure name="current_ratio" label="流动比率" en="current ratio" unit="倍"
           note="流动资产/流动负债">
    <formula>role.current_assets / role.current_liabilities</formula>
  </measure>
  <measure name="quick_ratio" label="速动比率" en="quick ratio" unit="倍"
           note="(流动资产-存货)/流动负债">
    <formula>(role.current_assets - COALESCE(role.inventory, 0)) / role.current_liabilities</formula>
  </measure>
  <measure name="cash_ratio" label="现金比率" en="cash ratio" unit="倍"
           note="货币资金/流动负债">
    <formula>role.cash / role.current_liabilities</formula>
  </measure>
  <measure name="working_capital" label="营运资金" en="working capital" unit="元"
           words="营运资本"
           note="流动资产-流动负债">
    <formula>role.current_assets - role.current_liabilities</formula>
  </measure>
  <measure name="asset_turnover" label="总资产周转率" en="asset turnover" unit="次"
           note="营业收入/平均总资产">
    <formula>role.revenue / measure.average_balance(role.assets)</formula>
  </measure>
  <measure name="inventory_turnover" label="存货周转率" en="inventory turnover" unit="次"
           note="营业成本/平均存货">
    <formula>role.cost / measure.average_balance(role.inventory)</formula>
  </measure>
  <measure name="receivables_turnover" label="应收账款周转率" en="receivables turnover" unit="次"
           note="营业收入/平均应收账款">
    <formula>role.revenue / measure.average_balance(role.receivables)</formula>
  </measure>
  <measure name="inventory_days" label="存货周转天数" en="days of inventory" unit="天"
           note="按平均存货，一年默认360天">
    <parameter name="days">360</parameter>
    <formula>days * MONTH(role.date) / 12 / measure.inventory_turnover</formula>
  </measure>
  <measure name="receivables_days" label="应收账款周转天数" en="days of receivables" unit="天"
           note="按平均应收账款，一年默认360天">
    <parameter name="days">360</parameter>
    <formula>days * MONTH(role.date) / 12 / measure.receivables_turnover</formula>
  </measure>
  <measure name="free_cash_flow" label="自由现金流" en="free cash flow" unit="元"
           note="经营活动现金流量净额-资本开支">
    <formula>role.operating_cash - role.capex</formula>
  </measure>
  <measure name="cash_to_profit" label="净现比" en="cash to profit" unit="倍"
           note="经营活动现金流量净额/净利润">
    <formula>role.operating_cash / role.net_profit</formula>
  </measure>
  <measure name="book_value_per_share" label="每股净资产" en="book value per share" unit="元"
           words="bps"
           note="归母净资产/总股本">
    <formula>role.parent_equity / role.shares</formula>
  </measure>
  <measure name="period_expenses" label="三费" en="selling, administrative and finance expenses" unit="元" words="三项费用|三费合计"
           note="销售费用+管理费用+财务费用">
    <formula>role.selling_expense + role.admin_expense + role.finance_expense</formula>
  </measure>
  <measure name="loss" label="亏损" en="made a loss" type="boolean" words="净亏损|亏钱|亏本" note="净利润为负">
    <formula>role.net_profit &lt; 0</formula>
  </measure>
  <measure name="parent_loss" label="归母亏损" en="made a loss for its owners" type="boolean" words="归母净利润亏损|归母净利亏损" note="归母净利润为负">
    <formula>role.parent_profit &lt; 0</formula>
  </measure>
  <measure name="turned_around" label="扭亏" en="returned to profit" type="boolean" words="扭亏为盈" note="净利润为正，上年同期为负">
    <formula>role.net_profit > 0 AND measure.months_ago(role.net_profit) &lt; 0</formula>
  </measure>
  <measure name="profitable" label="盈利" en="was profitable" type="boolean" note="净利润为正">
    <formula>role.net_profit > 0</formula>
  </measure>
</pack>
