<?xml version="1.0" encoding="UTF-8"?>
<!-- A layout applies to a table that has every header in `needs`; its headers come before the general ones.
     Its units are checked against the data where an identity allows. `columns` names a file that has no header row. -->
<pack>
  <layout name="通达信" columns="日期|开盘|最高|最低|收盘|成交量|成交额"/>

  <layout name="NetEase" needs="日期|股票代码|名称|收盘价|前收盘|成交金额">
    <header words="成交量" role="volume" unit="股"/>
    <header words="成交金额" role="amount" unit="元"/>
    <header words="涨跌幅" role="change" unit="%"/>
    <header words="换手率" role="turnover_rate" unit="%"/>
    <header words="总市值" role="market_cap" unit="元"/>
    <header words="流通市值" role="float_cap" unit="元"/>
  </layout>

  <layout name="akshare" needs="开盘|收盘|成交量|成交额|振幅|涨跌幅|涨跌额|换手率">
    <header words="成交量" role="volume" unit="手"/>
    <header words="成交额" role="amount" unit="元"/>
    <header words="涨跌幅" role="change" unit="%"/>
    <header words="振幅" role="amplitude" unit="%"/>
    <header words="换手率" role="turnover_rate" unit="%"/>
  </layout>

  <layout name="akshare (Sina)" needs="date|close|volume|outstanding_share|turnover">
    <header words="volume" role="volume" unit="股"/>
    <header words="turnover" role="turnover_rate" unit="fraction"/>
    <header words="outstanding_share" label="流通股本" unit="股"/>
  </layout>

  <layout name="eastmoney quotes" needs="代码|名称|最新价|涨跌幅|成交量|成交额|今开|昨收">
    <header words="涨跌幅" role="change" unit="%"/>
    <header words="振幅" role="amplitude" unit="%"/>
    <header words="换手率" role="turnover_rate" unit="%"/>
  </layout>

  <layout name="同花顺" needs="时间|收盘|总手|金额">
    <header words="金额" role="amount" unit="元"/>
  </layout>

  <layout name="tushare daily" needs="ts_code|trade_date|close|vol">
    <header words="vol" role="volume" unit="手"/>
    <header words="amount" role="amount" unit="千元"/>
    <header words="change" role="change_amount"/>
    <header words="pct_chg|pct_change" role="change" unit="%"/>
    <header words="turnover_rate" role="turnover_rate" unit="%"/>
  </layout>

  <layout name="tushare index_dailybasic" needs="ts_code|trade_date|total_mv|float_mv">
    <header words="total_mv" role="market_cap" unit="元"/>
    <header words="float_mv" role="float_cap" unit="元"/>
    <header words="total_share" role="shares" unit="股"/>
    <header words="turnover_rate" role="turnover_rate" unit="%"/>
  </layout>

  <layout name="中证指数" needs="日期Date|指数代码Index Code">
    <header words="日期Date" role="date"/>
    <header words="指数代码Index Code" role="code" kind="index"/>
    <header words="指数中文简称Index Chinese Name|指数名称Index Name" role="name"/>
    <header words="开盘Open" role="open"/>
    <header words="最高High" role="high"/>
    <header words="最低Low" role="low"/>
    <header words="收盘Close" role="close"/>
    <header words="涨跌Change" role="change_amount"/>
    <header words="涨跌幅Change" role="change"/>
    <header words="成交量Volume" role="volume"/>
    <header words="成交金额Turnover" role="amount"/>
  </layout>

  <layout name="akshare 业绩报表" needs="股票代码|净利润-净利润" money="元">
    <header words="净利润-净利润" role="parent_profit" also="净利润"/>
    <header words="净利润-同比增长" label="净利润同比增长率" unit="%"/>
    <header words="营业收入-同比增长" label="营业收入同比增长率" unit="%"/>
    <header words="营业总收入-同比增长" label="营业总收入同比增长率" unit="%"/>
    <header words="净资产收益率" role="roe" label="净资产收益率" also="ROE" unit="%"/>
    <header words="销售毛利率" role="gross_margin" label="毛利率" unit="%"/>
  </layout>

  <layout name="tushare daily_basic" needs="ts_code|trade_date|total_mv">
    <header words="turnover_rate" role="turnover_rate" unit="%"/>
    <header words="turnover_rate_f" label="自由流通股换手率" unit="%"/>
    <header words="total_share" role="shares" unit="万股"/>
    <header words="float_share" label="流通股本" unit="万股"/>
    <header words="free_share" label="自由流通股本" unit="万股"/>
  </layout>

  <layout name="tushare statements" needs="ts_code|ann_date|end_date" money="元">
    <header words="update_flag" ignore="true"/>
    <header words="report_type" label="报表类型" keep="1" keeps="合并报表" keeps_en="consolidated"/>
    <header words="roe" role="roe" label="净资产收益率" also="ROE" unit="%"/>
    <header words="grossprofit_margin" role="gross_margin" label="毛利率" unit="%"/>
    <header words="netprofit_margin" role="net_margin" label="净利率" unit="%"/>
    <header words="debt_to_assets" role="debt_ratio" label="资产负债率" unit="%"/>
    <header words="gross_margin" label="毛利" unit="元"/>
    <header words="roa" label="总资产报酬率" unit="%"/>
    <header words="current_ratio" role="current_ratio" label="流动比率" unit="倍"/>
    <header words="quick_ratio" role="quick_ratio" label="速动比率" unit="倍"/>
    <header words="ocfps" label="每股经营现金流" unit="元"/>
    <header words="netprofit_yoy" label="归母净利润同比增长率" unit="%"/>
    <header words="or_yoy" label="营业收入同比增长率" unit="%"/>
    <header words="tr_yoy" label="营业总收入同比增长率" unit="%"/>
    <header words="holder_name" label="股东名称"/>
    <header words="hold_amount" label="持股数量" unit="股"/>
    <header words="hold_ratio" label="持股比例" unit="%"/>
    <header words="total_cogs" label="营业总成本" unit="元"/>
    <header words="fix_assets" label="固定资产" unit="元"/>
    <header words="goodwill" label="商誉" unit="元"/>
    <header words="n_cashflow_inv_act" label="投资活动产生的现金流量净额" unit="元"/>
    <header words="n_cash_flows_fnc_act" label="筹资活动产生的现金流量净额" unit="元"/>
  </layout>

  <layout name="tushare moneyflow" needs="ts_code|trade_date|net_mf_amount">
    <header words="net_mf_amount" label="净流入额" also="资金净流入|净流入" unit="万元"/>
    <header words="net_mf_vol" label="净流入量" unit="手"/>
    <header words="buy_sm_amount" label="小单买入金额" unit="万元"/>
    <header words="sell_sm_amount" label="小单卖出金额" unit="万元"/>
    <header words="buy_md_amount" label="中单买入金额" unit="万元"/>
    <header words="sell_md_amount" label="中单卖出金额" unit="万元"/>
    <header words="buy_lg_amount" label="大单买入金额" unit="万元"/>
    <header words="sell_lg_amount" label="大单卖出金额" unit="万元"/>
    <header words="buy_elg_amount" label="特大单买入金额" unit="万元"/>
    <header words="sell_elg_amount" label="特大单卖出金额" unit="万元"/>
  </layout>

  <layout name="eastmoney data centre" needs="SECURITY_CODE|SECURITY_NAME_ABBR|REPORT_DATE" money="元">
    <header words="NETPROFIT" role="net_profit"/>
    <header words="XSMLL" role="gross_margin" label="毛利率" also="销售毛利率" unit="%"/>
    <header words="WEIGHTAVG_ROE" role="roe" label="加权净资产收益率" also="净资产收益率|ROE" unit="%"/>
    <header words="YSTZ" label="营业总收入同比增长率" unit="%"/>
    <header words="SJLTZ" label="归母净利润同比增长率" unit="%"/>
    <header words="MGJYXJJE" label="每股经营现金流" unit="元"/>
  </layout>

  <layout name="tushare get_hist_data" needs="date|close|volume|price_change|p_change">
    <header words="volume" role="volume" unit="手"/>
    <header words="p_change" role="change" unit="%"/>
    <header words="turnover" role="turnover_rate" unit="%"/>
  </layout>

  <layout name="baostock quotes" needs="date|code|close|adjustflag">
    <header words="volume" role="volume" unit="股"/>
    <header words="amount" role="amount" unit="元"/>
    <header words="turn" role="turnover_rate" unit="%"/>
    <header words="pctChg" role="change" unit="%"/>
    <header words="adjustflag" label="复权状态" tags="1=后复权|2=前复权"/>
    <header words="isST" label="是否ST"/>
  </layout>

  <layout name="baostock reports" needs="code|pubDate|statDate">
    <header words="roeAvg" role="roe" label="净资产收益率" also="ROE" unit="fraction"/>
    <header words="npMargin" role="net_margin" label="净利率" also="销售净利率" unit="fraction"/>
    <header words="gpMargin" role="gross_margin" label="毛利率" also="销售毛利率" unit="fraction"/>
    <header words="netProfit" role="net_profit" unit="元"/>
    <header words="epsTTM" label="每股收益TTM" unit="元"/>
    <header words="MBRevenue" label="主营业务收入" unit="元"/>
    <header words="totalShare" role="shares" unit="股"/>
    <header words="liqaShare" label="流通股本" unit="股"/>
    <header words="NRTurnRatio" label="应收账款周转率" unit="次"/>
    <header words="NRTurnDays" label="应收账款周转天数" unit="天"/>
    <header words="INVTurnRatio" label="存货周转率" unit="次"/>
    <header words="INVTurnDays" label="存货周转天数" unit="天"/>
    <header words="CATurnRatio" label="流动资产周转率" unit="次"/>
    <header words="AssetTurnRatio" label="总资产周转率" unit="次"/>
    <header words="YOYEquity" label="净资产同比增长率" unit="fraction"/>
    <header words="YOYAsset" label="总资产同比增长率" unit="fraction"/>
    <header words="YOYNI" label="净利润同比增长率" unit="fraction"/>
    <header words="YOYEPSBasic" label="每股收益同比增长率" unit="fraction"/>
    <header words="YOYPNI" label="归母净利润同比增长率" unit="fraction"/>
    <header words="YOYLiability" label="总负债同比增长率" unit="fraction"/>
    <header words="currentRatio" role="current_ratio" label="流动比率" unit="倍"/>
    <header words="quickRatio" role="quick_ratio" label="速动比率" unit="倍"/>
    <header words="cashRatio" label="现金比率" unit="倍"/>
    <header words="liabilityToAsset" role="debt_ratio" label="资产负债率" unit="fraction"/>
    <header words="assetToEquity" label="权益乘数" unit="倍"/>
    <header words="ebitToInterest" label="已获利息倍数" unit="倍"/>
  </layout>

  <layout name="JoinQuant quotes" needs="close|volume|money">
    <header words="volume" role="volume" unit="股"/>
    <header words="money" role="amount" unit="元"/>
    <header words="high_limit" label="涨停价" unit="元"/>
    <header words="low_limit" label="跌停价" unit="元"/>
    <header words="avg" label="均价" unit="元"/>
    <header words="factor" label="复权因子"/>
  </layout>

  <layout name="JoinQuant valuation" needs="code|market_cap|circulating_market_cap">
    <header words="market_cap" role="market_cap" unit="亿元"/>
    <header words="circulating_market_cap" role="float_cap" unit="亿元"/>
    <header words="capitalization" role="shares" unit="万股"/>
    <header words="turnover_ratio" role="turnover_rate" unit="%"/>
  </layout>

  <layout name="JoinQuant securities" needs="display_name|name|start_date|end_date">
    <header words="name" label="拼音缩写"/>
    <header words="start_date" role="listed"/>
    <header words="end_date" label="退市日期" type="date"/>
  </layout>

  <layout name="RiceQuant quotes" needs="close|volume|total_turnover">
    <header words="volume" role="volume" unit="股"/>
    <header words="total_turnover" role="amount" unit="元"/>
    <header words="limit_up" label="涨停价" unit="元"/>
    <header words="limit_down" label="跌停价" unit="元"/>
    <header words="num_trades" label="成交笔数" unit="笔"/>
  </layout>

  <layout name="RiceQuant instruments" needs="order_book_id|symbol">
    <header words="symbol" role="name"/>
  </layout>

  <layout name="Yahoo Finance" needs="Date|Close|Adj Close|Volume" note="价格已按拆股调整，未按分红调整">
    <header words="Volume" role="volume" unit="股"/>
  </layout>

  <layout name="yfinance" needs="Date|Close|Volume|Dividends|Stock Splits" adjusted="true" note="价格默认为前复权价，不是当时的成交价">
    <header words="Volume" role="volume" unit="股"/>
  </layout>

  <layout name="Nasdaq" needs="Date|Close/Last|Volume" dates="mdy">
    <header words="Volume" role="volume" unit="股"/>
  </layout>

  <layout name="Investing.com" needs="Date|Price|Open|High|Low|Change %">
    <header words="Price" role="close"/>
    <header words="Vol." role="volume" unit="股"/>
  </layout>

  <layout name="英为财情" needs="日期|收盘|开盘|高|低|涨跌幅">
    <header words="高" role="high"/>
    <header words="低" role="low"/>
    <header words="交易量" role="volume" unit="股"/>
  </layout>

  <layout name="雪球" needs="timestamp|volume|chg|percent|turnoverrate">
    <header words="volume" role="volume" unit="股"/>
    <header words="percent" role="change" unit="%"/>
    <header words="turnoverrate" role="turnover_rate" unit="%"/>
  </layout>

  <layout name="CSMAR quotes" needs="Stkcd|Trddt">
    <header words="Stkcd" role="code"/>
    <header words="Trddt" role="date"/>
    <header words="Opnprc" role="open"/>
    <header words="Hiprc" role="high"/>
    <header words="Loprc" role="low"/>
    <header words="Clsprc" role="close"/>
    <header words="Dnshrtrd" role="volume" unit="股"/>
    <header words="Dnvaltrd" role="amount" unit="元"/>
    <header words="Dsmvosd" role="float_cap" unit="千元"/>
    <header words="Dsmvtll" role="market_cap" unit="千元"/>
    <header words="ChangeRatio" role="change" unit="fraction"/>
    <header words="Dretwd" label="考虑现金红利再投资的日回报率" unit="fraction"/>
    <header words="Dretnd" label="不考虑现金红利的日回报率" unit="fraction"/>
  </layout>

  <layout name="CSMAR statements" needs="Stkcd|Accper">
    <header words="Stkcd" role="code"/>
    <header words="Accper" role="date" grain="report" label="报告期"/>
    <header words="Typrep" label="报表类型" keep="A" keeps="合并报表" keeps_en="consolidated"/>
    <header words="B001100000" role="total_revenue" unit="元"/>
    <header words="B001101000" role="revenue" unit="元"/>
    <header words="B001201000" role="cost" unit="元"/>
    <header words="B001300000" role="operating_profit" unit="元"/>
    <header words="B001000000" role="total_profit" unit="元"/>
    <header words="B002000000" role="net_profit" unit="元"/>
    <header words="B002000101" role="parent_profit" unit="元"/>
    <header words="B003000000" role="eps" unit="元"/>
    <header words="A001101000" role="cash" unit="元"/>
    <header words="A001100000" role="current_assets" unit="元"/>
    <header words="A001000000" role="assets" unit="元"/>
    <header words="A002100000" role="current_liabilities" unit="元"/>
    <header words="A002000000" role="liabilities" unit="元"/>
    <header words="A003000000" role="equity" unit="元"/>
    <header words="C001000000" role="operating_cash" unit="元"/>
  </layout>

  <layout name="CSMAR or RESSET" needs="Stkcd">
    <header words="Stkcd" role="code"/>
    <header words="Stknme|Lstknm|最新股票名称" role="name"/>
    <header words="Listdt" role="listed"/>
    <header words="Oppr" role="open"/>
    <header words="Hipr" role="high"/>
    <header words="Lopr" role="low"/>
    <header words="Clpr" role="close"/>
    <header words="PrevClPr" role="prev_close"/>
    <header words="Trdvol" role="volume" unit="股"/>
    <header words="Trdsum" role="amount" unit="元"/>
    <header words="Dret" label="日收益率" unit="fraction"/>
  </layout>

  <layout name="eastmoney 业绩报表" needs="scode|sname|reportdate|ystz">
    <header words="scode" role="code"/>
    <header words="sname" role="name"/>
    <header words="publishname" role="industry"/>
    <header words="firstnoticedate" role="published"/>
    <header words="latestnoticedate" label="最新公告日期"/>
    <header words="securitytype" label="证券类型"/>
    <header words="trademarket" label="交易市场"/>
    <header words="parentnetprofit" role="parent_profit" unit="元"/>
    <header words="gxl" label="股息率"/>
    <header words="cutbasiceps" label="扣非每股收益" unit="元"/>
    <header words="totaloperatereve" role="total_revenue" unit="元"/>
    <header words="ystz" label="营业总收入同比增长率" unit="%"/>
    <header words="yshz" label="营业总收入季度环比增长率" unit="%"/>
    <header words="sjltz" label="归母净利润同比增长率" unit="%"/>
    <header words="sjlhz" label="归母净利润季度环比增长率" unit="%"/>
    <header words="roeweighted" role="roe" label="加权净资产收益率" also="净资产收益率|ROE" unit="%"/>
    <header words="mgjyxjje" label="每股经营现金流" unit="元"/>
    <header words="xsmll" role="gross_margin" label="毛利率" also="销售毛利率" unit="%"/>
    <header words="assigndscrpt" label="利润分配方案"/>
  </layout>

  <layout name="eastmoney statements" needs="scode|sname|reportdate">
    <header words="scode" role="code"/>
    <header words="sname" role="name"/>
    <header words="publishname" role="industry"/>
    <header words="totaloperatereve" role="total_revenue" unit="元"/>
    <header words="parentnetprofit" role="parent_profit" unit="元"/>
    <header words="operateprofit" role="operating_profit" unit="元"/>
    <header words="incometax" role="income_tax" unit="元"/>
    <header words="inventory" role="inventory" unit="元"/>
    <header words="totaloperateexp" label="营业总成本" unit="元"/>
    <header words="operateexp" role="cost" unit="元"/>
    <header words="saleexp" role="selling_expense" unit="元"/>
    <header words="manageexp" role="admin_expense" unit="元"/>
    <header words="financeexp" role="finance_expense" unit="元"/>
    <header words="sumprofit" role="total_profit" unit="元"/>
    <header words="operatetax" label="税金及附加" unit="元"/>
    <header words="kcfjcxsyjlr" label="扣非净利润" unit="元"/>
    <header words="tystz" label="营业总收入同比增长率" unit="fraction"/>
    <header words="yltz" label="营业利润同比增长率" unit="fraction"/>
    <header words="sjltz" label="归母净利润同比增长率" unit="fraction"/>
    <header words="sumasset" role="assets" unit="元"/>
    <header words="fixedasset" label="固定资产" unit="元"/>
    <header words="monetaryfund" role="cash" unit="元"/>
    <header words="accountrec" role="receivables" unit="元"/>
    <header words="sumliab" role="liabilities" unit="元"/>
    <header words="accountpay" label="应付账款" unit="元"/>
    <header words="advancereceive" label="预收账款" unit="元"/>
    <header words="sumshequity" role="equity" unit="元"/>
    <header words="zcfzl" role="debt_ratio" label="资产负债率" unit="fraction"/>
    <header words="netoperatecashflow" role="operating_cash" unit="元"/>
  </layout>
</pack>
