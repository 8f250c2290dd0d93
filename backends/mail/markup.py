"""Turn a mail's HTML into plain text, with its quotations marked by ">" as in a plain mail."""

from selectolax.lexbor import LexborHTMLParser

_BLOCKS = "blockquote, div, h1, h2, h3, h4, h5, h6, hr, li, p, pre, tr"
_UNSEEN = 'title, script, style, [hidden], [style*="display:none"], [style*="display: none"]'
_QUOTATIONS = "blockquote[type=cite], blockquote.gmail_quote"
_SIGNATURES = ".gmail_signature, .moz-signature, #Signature, #AppleMailSignature"
# Characters that Unicode keeps for a program's own use. They stand for the layout meanwhile.
_BLOCK, _BREAK, _QUOTE, _UNQUOTE = "\ufdd0\ufdd1\ufdd2\ufdd3"
# Newsletters pad their previews with hundreds of these.
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u034f\u200b\u200c\ufeff"))
_MAX_QUOTE_DEPTH = 10


def without_markup(html: str, is_whole: bool) -> str:
    """The whole text has its signature, and the address of each link."""
    page = LexborHTMLParser(html)
    for unseen in page.css(_UNSEEN if is_whole else f"{_UNSEEN}, {_SIGNATURES}"):
        unseen.decompose(recursive=False)
    for link in page.css("a[href^=http]") if is_whole else []:
        if (address := link.attributes["href"]) != link.text(strip=True):
            link.insert_after(f" <{address}>")
    for block in page.css("pre"):
        block.insert_before(_BLOCK + block.text().replace("\n", _BREAK) + _BLOCK)
        block.decompose(recursive=False)
    for selector, before, after in (
        ("br", _BREAK, ""),
        ("td, th", " ", " "),
        (_QUOTATIONS, _QUOTE, _UNQUOTE + _BLOCK),
        (_BLOCKS, _BLOCK, _BLOCK),
    ):
        for element in page.css(selector):
            element.insert_before(before)
            element.insert_after(after)
    return _laid_out(" ".join(page.text().translate(_INVISIBLE).split()))


def _laid_out(text: str) -> str:
    lines, depth = [], 0
    for block in text.split(_BLOCK):
        quoted = "> " * min(depth, _MAX_QUOTE_DEPTH)
        depth += block.count(_QUOTE) - block.count(_UNQUOTE)
        if block := block.replace(_QUOTE, "").replace(_UNQUOTE, "").strip():
            lines += [quoted + line.strip() for line in block.removesuffix(_BREAK).split(_BREAK)]
    return "\n".join(lines)
