from turnbuckle.charts.radar import radar


def test_the_outline_closes_and_the_scale_stretches_for_an_unusual_score():
    figure = radar({"Power": 7, "Brawn": -4, "Flair": 0}, usual=(-2, 5))
    assert figure.data[0].r == (7, -4, 0, 7)
    assert figure.layout.polar.radialaxis.range == (-5, 7)
    assert "−4" in figure.data[0].theta[1]
