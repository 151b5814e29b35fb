<?xml version="1.0" encoding="UTF-8"?>
<!-- Measures over daily quotes. Suspended days are never among the rows. -->
<pack>
  <measure name="prev_close" label="前收盘价" en="previous close" unit="元">
    <formula>role.close - role.change_amount</formula>
    <formula>measure.lag(role.close)</formula>
  </measure>
  <measure name="change" label="涨跌幅" en="change" unit="%"
           note="相对前收盘价">
    <formula>(role.close / role.prev_close - 1) * 100</formula>
  </measure>
  <measure name="change_amount" label="涨跌额" en="price change" unit="元">
    <formula>role.close - role.prev_close</formula>
  </measure>
  <measure name="amplitude" label="振幅" en="amplitude" unit="%"
           note="(最高价-最低价)/前收盘价">
    <formula>(role.high - role.low) / role.prev_close * 100</formula>
  </measure>
  <measure name="average_price" label="成交均价" en="average traded price" unit="元"
           words="均价|vwap"
           note="成交额/成交量">
    <formula>role.amount / role.volume</formula>
  </measure>
  <measure name="up" label="上涨" en="rose" type="boolean"
           words="收涨|closed up"
           note="收盘价高于前收盘价">
    <formula>role.change > 0</formula>
  </measure>
  <measure name="down" label="下跌" en="fell" type="boolean"
           words="收跌|closed down"
           note="收盘价低于前收盘价">
    <formula>role.change &lt; 0</formula>
  </measure>
  <measure name="flat" label="平盘" en="unchanged" type="boolean"
           words="收平">
    <formula>role.change = 0</formula>
  </measure>
  <measure name="suspended" label="停牌" en="suspended" type="boolean"
           note="当日有记录但没有交易">
    <formula>NOT role.traded</formula>
  </measure>
  <measure name="resumed" label="复牌" en="resumed" type="boolean"
           note="停牌后的首个交易日">
    <formula>role.traded AND measure.lag(CASE WHEN role.traded THEN 1 ELSE 0 END) = 0</formula>
  </measure>
  <measure name="bullish_candle" label="收阳线" en="bullish candle" type="boolean"
           words="阳线|收阳"
           note="收盘价高于开盘价">
    <formula>role.close > role.open</formula>
  </measure>
  <measure name="bearish_candle" label="收阴线" en="bearish candle" type="boolean"
           words="阴线|收阴"
           note="收盘价低于开盘价">
    <formula>role.close &lt; role.open</formula>
  </measure>
  <measure name="open_change" label="开盘涨跌幅" en="opening change" unit="%"
           words="隔夜涨跌幅|开盘涨幅"
           note="开盘价相对前收盘价">
    <formula>(role.open / role.prev_close - 1) * 100</formula>
  </measure>
  <measure name="intraday_change" label="日内涨跌幅" en="intraday change" unit="%"
           note="收盘价相对开盘价">
    <formula>(role.close / role.open - 1) * 100</formula>
  </measure>
  <measure name="open_high" label="高开" en="opened higher" type="boolean"
           note="开盘价高于前收盘价">
    <formula>role.open > role.prev_close</formula>
  </measure>
  <measure name="open_low" label="低开" en="opened lower" type="boolean"
           note="开盘价低于前收盘价">
    <formula>role.open &lt; role.prev_close</formula>
  </measure>
  <measure name="gap_up" label="跳空高开" en="gapped up" type="boolean" raw_prices="true"
           words="向上跳空|gap up"
           note="开盘价高于前一交易日最高价">
    <formula>role.open > measure.lag(role.high)</formula>
  </measure>
  <measure name="gap_down" label="跳空低开" en="gapped down" type="boolean" raw_prices="true"
           words="向下跳空|gap down"
           note="开盘价低于前一交易日最低价">
    <formula>role.open &lt; measure.lag(role.low)</formula>
  </measure>
  <measure name="gap_up_days" label="连续跳空高开天数" en="consecutive gaps up" unit="天"
           words="连续跳空高开">
    <formula>measure.streak(measure.gap_up)</formula>
  </measure>
  <measure name="gap_down_days" label="连续跳空低开天数" en="consecutive gaps down" unit="天"
           words="连续跳空低开">
    <formula>measure.streak(measure.gap_down)</formula>
  </measure>
  <!-- A day that moved more than 5% was not under special treatment, whatever the stock is called now. -->
  <measure name="limit_rate" label="涨跌幅限制" en="daily price limit" unit="%" kind="stock"
           note="主板10%，ST股5%，科创板及2020-08-24起的创业板20%，北交所30%">
    <formula>
      CASE WHEN role.code LIKE '68%' OR (role.code LIKE '30%' AND role.date >= '2020-08-24') THEN 20 WHEN
      SUBSTRING(role.code, 1, 1) IN ('4', '8') OR role.code LIKE '92%' THEN 30 WHEN role.day_name LIKE '%ST%' AND
      ABS(role.close - role.prev_close) &lt; role.prev_close * 0.05 + 0.006 THEN 5 ELSE 10 END
    </formula>
    <formula>
      CASE WHEN role.code LIKE '68%' OR (role.code LIKE '30%' AND role.date >= '2020-08-24') THEN 20 WHEN
      SUBSTRING(role.code, 1, 1) IN ('4', '8') OR role.code LIKE '92%' THEN 30 WHEN role.name LIKE '%ST%' AND
      ABS(role.close - role.prev_close) &lt; role.prev_close * 0.05 + 0.006 THEN 5 ELSE 10 END
    </formula>
  </measure>
  <measure name="limit_up_price" label="涨停价" en="upper limit price" unit="元" kind="stock">
    <formula>ROUND(role.prev_close * (100 + measure.limit_rate) / 100 + 0.000001, 2)</formula>
  </measure>
  <measure name="limit_down_price" label="跌停价" en="lower limit price" unit="元" kind="stock">
    <formula>ROUND(role.prev_close * (100 - measure.limit_rate) / 100 + 0.000001, 2)</formula>
  </measure>
  <measure name="limit_up" label="涨停" en="limit up" type="boolean" kind="stock"
           words="涨停板|封板|收涨停|收过涨停"
           note="收盘价等于涨停价">
    <formula>ABS(role.close - measure.limit_up_price) &lt; 0.001</formula>
  </measure>
  <measure name="limit_down" label="跌停" en="limit down" type="boolean" kind="stock"
           words="跌停板|收跌停|收过跌停"
           note="收盘价等于跌停价">
    <formula>ABS(role.close - measure.limit_down_price) &lt; 0.001</formula>
  </measure>
  <measure name="one_price_limit_up" label="一字涨停" en="locked limit up" type="boolean" kind="stock"
           words="一字板"
           note="全天只在涨停价成交">
    <formula>measure.limit_up AND role.low = role.high</formula>
  </measure>
  <measure name="failed_limit_up" label="炸板" en="failed limit up" type="boolean" kind="stock"
           note="盘中触及涨停价但收盘未封住">
    <formula>ABS(role.high - measure.limit_up_price) &lt; 0.001 AND role.close &lt; role.high</formula>
  </measure>
  <measure name="limit_up_days" label="连板数" en="consecutive limit-ups" unit="天" kind="stock"
           words="连板天数|连续涨停天数">
    <formula>measure.streak(measure.limit_up)</formula>
  </measure>
  <measure name="limit_up_again" label="连板" en="limit up again" type="boolean" kind="stock"
           words="连续涨停"
           note="当日与前一交易日都涨停">
    <formula>measure.limit_up_days >= 2</formula>
  </measure>
  <measure name="up_days" label="连涨天数" en="days up in a row" unit="天"
           words="连涨|连续上涨天数">
    <formula>measure.streak(measure.up)</formula>
    <stored>CS_StockPatterns.RisingUpDays</stored>
  </measure>
  <measure name="down_days" label="连跌天数" en="days down in a row" unit="天"
           words="连跌|连续下跌天数">
    <formula>measure.streak(measure.down)</formula>
    <stored>CS_StockPatterns.FallingDownDays</stored>
  </measure>
  <measure name="volume_up" label="放量" en="volume rose" type="boolean"
           note="成交量高于前一交易日">
    <formula>role.volume > measure.lag(role.volume)</formula>
  </measure>
  <measure name="volume_down" label="缩量" en="volume fell" type="boolean"
           note="成交量低于前一交易日">
    <formula>role.volume &lt; measure.lag(role.volume)</formula>
  </measure>
  <measure name="volume_up_days" label="连续放量天数" en="days of rising volume" unit="天">
    <formula>measure.streak(measure.volume_up)</formula>
    <stored>CS_StockPatterns.VolumeRisingUpDays</stored>
  </measure>
  <measure name="volume_down_days" label="连续缩量天数" en="days of falling volume" unit="天">
    <formula>measure.streak(measure.volume_down)</formula>
    <stored>CS_StockPatterns.VolumeFallingDownDays</stored>
  </measure>
  <measure name="volume_ratio" label="量比" en="volume ratio" unit="倍"
           note="成交量/此前n个交易日的均量">
    <parameter name="n">5</parameter>
    <formula>role.volume / measure.lag(measure.ma(n, role.volume))</formula>
  </measure>
  <measure name="bias" label="乖离率" en="bias" unit="%"
           note="收盘价相对n日均线">
    <parameter name="n"/>
    <formula>(role.close / measure.ma(n) - 1) * 100</formula>
  </measure>
  <measure name="golden_cross" label="金叉" en="golden cross" type="boolean"
           note="短期均线上穿长期均线，默认5日与20日">
    <parameter name="short">5</parameter> <parameter name="long">20</parameter>
    <formula>measure.cross_above(measure.ma(short), measure.ma(long))</formula>
  </measure>
  <measure name="death_cross" label="死叉" en="death cross" type="boolean"
           note="短期均线下穿长期均线，默认5日与20日">
    <parameter name="short">5</parameter> <parameter name="long">20</parameter>
    <formula>measure.cross_below(measure.ma(short), measure.ma(long))</formula>
  </measure>
  <measure name="bull_alignment" label="多头排列" en="bullish alignment" type="boolean"
           note="默认5日&gt;10日&gt;20日均线">
    <parameter name="a">5</parameter> <parameter name="b">10</parameter> <parameter name="c">20</parameter>
    <formula>measure.ma(a) > measure.ma(b) AND measure.ma(b) > measure.ma(c)</formula>
  </measure>
  <measure name="bear_alignment" label="空头排列" en="bearish alignment" type="boolean"
           note="默认5日&lt;10日&lt;20日均线">
    <parameter name="a">5</parameter> <parameter name="b">10</parameter> <parameter name="c">20</parameter>
    <formula>measure.ma(a) &lt; measure.ma(b) AND measure.ma(b) &lt; measure.ma(c)</formula>
  </measure>
  <measure name="macd_dif" label="DIF" en="MACD line"
           words="diff线"
           note="12日EMA-26日EMA">
    <parameter name="x">role.close</parameter>
    <formula>measure.ema(12, x) - measure.ema(26, x)</formula>
  </measure>
  <measure name="macd_dea" label="DEA" en="MACD signal line"
           note="DIF的9日EMA">
    <parameter name="x">role.close</parameter>
    <formula>measure.ema(9, measure.macd_dif(x))</formula>
  </measure>
  <measure name="macd" label="MACD" en="MACD"
           words="macd柱"
           note="2×(DIF-DEA)，参数12、26、9">
    <parameter name="x">role.close</parameter>
    <formula>2 * (measure.macd_dif(x) - measure.macd_dea(x))</formula>
  </measure>
  <measure name="macd_golden_cross" label="MACD金叉" en="MACD golden cross" type="boolean"
           note="DIF上穿DEA">
    <formula>measure.cross_above(measure.macd_dif, measure.macd_dea)</formula>
  </measure>
  <measure name="macd_death_cross" label="MACD死叉" en="MACD death cross" type="boolean"
           note="DIF下穿DEA">
    <formula>measure.cross_below(measure.macd_dif, measure.macd_dea)</formula>
  </measure>
  <measure name="bollinger_upper" label="布林上轨" en="upper Bollinger band" unit="元"
           note="n日均线加2倍样本标准差">
    <parameter name="n">20</parameter>
    <formula>measure.ma(n) + 2 * measure.moving_deviation(n)</formula>
  </measure>
  <measure name="bollinger_lower" label="布林下轨" en="lower Bollinger band" unit="元"
           note="n日均线减2倍样本标准差">
    <parameter name="n">20</parameter>
    <formula>measure.ma(n) - 2 * measure.moving_deviation(n)</formula>
  </measure>
  <measure name="ex_rights" label="除权除息日" en="ex-rights day" type="boolean" helper="true"
           note="前收盘价不等于上一交易日的收盘价">
    <formula>ABS(role.prev_close - measure.lag(role.close)) > 0.005</formula>
  </measure>
  <measure name="log_return" label="对数收益率" en="log return" helper="true">
    <formula>LN(role.close / role.prev_close)</formula>
  </measure>
  <measure name="adjusted_close" label="连续价格" en="price index" helper="true"
           note="逐日涨跌幅的连乘，除权除息不造成跳变">
    <formula>EXP(SUM(COALESCE(measure.log_return, 0)) OVER (ROWS UNBOUNDED PRECEDING))</formula>
  </measure>
  <measure name="compound" label="累计涨跌幅" en="compounded change" unit="%" aggregate="true" helper="true"
           note="把百分数x逐行连乘">
    <parameter name="x"/>
    <formula>(EXP(SUM(LN(1 + x / 100))) - 1) * 100</formula>
  </measure>
  <measure name="period_return" label="区间涨跌幅" en="return" unit="%" aggregate="true"
           words="区间涨幅|区间收益率|累计涨幅|累计涨跌幅|period return"
           note="自区间首日的前收盘价起逐日连乘，不受除权除息影响">
    <formula>(EXP(SUM(measure.log_return)) - 1) * 100</formula>
  </measure>
  <measure name="rolling_return" label="n日涨跌幅" en="n-day return" unit="%"
           note="含当日的最近n个交易日连乘">
    <parameter name="n"/>
    <formula>(EXP(measure.moving_sum(n, measure.log_return)) - 1) * 100</formula>
  </measure>
  <measure name="period_amplitude" label="区间振幅" en="range over the period" unit="%" aggregate="true" raw_prices="true"
           note="(区间最高-区间最低)/首日前收盘价">
    <formula>(MAX(role.high) - MIN(role.low)) / measure.first(role.prev_close) * 100</formula>
  </measure>
  <measure name="period_average_price" label="区间成交均价" en="average price over the period" unit="元" aggregate="true"
           note="总成交额/总成交量">
    <formula>SUM(role.amount) / SUM(role.volume)</formula>
  </measure>
  <measure name="drawdown" label="回撤" en="drawdown" unit="%" within="true" raw_prices="true"
           note="相对区间内此前最高点的跌幅；默认剔除除权影响，x=&gt;role.close则按未复权收盘价">
    <parameter name="x">measure.adjusted_close</parameter>
    <formula>(1 - x / MAX(x) OVER (ROWS UNBOUNDED PRECEDING)) * 100</formula>
  </measure>
  <measure name="peak_date" label="回撤起点" en="date of the peak" within="true" type="date"
           note="区间内截至当日的最高点所在日">
    <parameter name="x">measure.adjusted_close</parameter>
    <formula>
      MAX(CASE WHEN x = MAX(x) OVER (ROWS UNBOUNDED PRECEDING) THEN role.date END) OVER (ROWS UNBOUNDED PRECEDING)
    </formula>
  </measure>
  <measure name="max_drawdown" label="最大回撤" en="maximum drawdown" unit="%" aggregate="true"
           words="max drawdown">
    <parameter name="x">measure.adjusted_close</parameter>
    <formula>MAX(measure.drawdown(x))</formula>
  </measure>
  <measure name="volatility" label="年化波动率" en="annualized volatility" unit="%" aggregate="true"
           words="波动率|volatility"
           note="日涨跌幅的样本标准差×√252">
    <parameter name="days">252</parameter>
    <formula>STDDEV_SAMP(role.change) * SQRT(days)</formula>
  </measure>
  <measure name="win_rate" label="上涨天数占比" en="share of up days" unit="%" aggregate="true"
           words="胜率">
    <formula>COUNT_IF(measure.up) / COUNT(role.change) * 100</formula>
  </measure>
  <measure name="trading_days" label="交易天数" en="trading days" unit="天" aggregate="true" helper="true"
           note="不含停牌日">
    <formula>COUNT(role.close)</formula>
  </measure>
  <measure name="hundred_yuan" label="百元股" en="priced at 100 or more" type="boolean" note="收盘价不低于100元">
    <formula>role.close >= 100</formula>
  </measure>
</pack>
