def test_the_second_model_is_never_sent_the_first_one_s_key(run, model, monkeypatch):
    monkeypatch.setenv("NL2SQL_API_KEY", "first-key")
    monkeypatch.setenv("NL2SQL_JUDGE_API_KEY", "second-key")
    monkeypatch.delenv("NL2SQL_SHARE_VALUES")
    model.other = "<score>7</score>"
    second = ("--judge-model", "second", "--judge-base-url", f"http://127.0.0.1:{model.server_port}/v1")
    ended = run("judge", "--demo", "分析安井食品2019年一季度的走势", *second)
    assert ended.status == 0 and "7" in ended.out
    assert model.keys == {("scripted", "Bearer first-key"), ("second", "Bearer second-key")}
