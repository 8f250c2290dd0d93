from streamlit.testing.v1 import AppTest


def page():
    from ui.app.results.sources import show_sources

    addresses = [
        "HTTPS://example.org/a",
        "http://[broken",
        "https://",
        "javascript:void(0)",
        "file:///notes/old%20boiler#L3",
    ]
    show_sources([{"title": "Boiler", "url": each} for each in addresses])


def test_only_a_web_address_is_a_link_and_a_document_is_named():
    app = AppTest.from_function(page, default_timeout=90).run()
    assert not app.exception
    assert [each.proto.url for each in app.get("link_button")] == ["https://example.org/a"]
    assert [each.value for each in app.caption] == [":material/description: Boiler · old boiler"]
