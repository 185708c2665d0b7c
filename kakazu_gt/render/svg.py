"""An SVG with real text and named groups, which Qt's own writer cannot give.

While painting, each text and each group's two ends leave a numbered mark. The marks are replaced afterwards.
"""

import re
from collections import Counter
from collections.abc import Callable
from xml.etree.ElementTree import Element, SubElement, fromstring, indent, tostring

from PySide6.QtCore import QBuffer, QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QFontInfo, QPainter, qGray
from PySide6.QtSvg import QSvgGenerator

from kakazu_gt.render.svg_marks import GroupEnd, GroupStart, Lettering, Mark, SvgPainter

_NAMESPACES = {
    "xmlns": "http://www.w3.org/2000/svg",
    "xmlns:inkscape": "http://www.inkscape.org/namespaces/inkscape",
    "xmlns:xlink": "http://www.w3.org/1999/xlink",
}


def one_line(text: str) -> str:
    """The text is put on one line, without the characters that XML forbids."""
    return " ".join(re.sub(r"[\x00-\x1f\ud800-\udfff\ufffe\uffff]", " ", text).split())


def svg_of(paint: Callable[[QPainter], None], size: QSizeF, per_mm: float, title: str, grey: bool) -> bytes:
    buffer = QBuffer()
    generator = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # The default drops clipping.
    generator.setOutputDevice(buffer)
    generator.setViewBox(QRectF(QPointF(), size))
    generator.setSize(size.toSize())
    generator.setTitle(one_line(title))
    generator.setDescription("Made with kakazu-gt")
    painter = SvgPainter(generator)
    painter.marks = []
    with painter:
        paint(painter)
    root = fromstring(bytes(buffer.data().data()))
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    for image in root.iter("image"):
        image.set("xlink:href", image.attrib.pop(f"{{{_NAMESPACES['xmlns:xlink']}}}href"))
    root.attrib |= _NAMESPACES
    root.attrib |= {"width": f"{size.width() / per_mm:.2f}mm", "height": f"{size.height() / per_mm:.2f}mm"}
    for drawing in root.findall("g"):
        _replace_marks(drawing, painter.marks)
        _finish_groups(drawing)
    if grey:
        _make_grey(root)
    indent(root, "")
    return bytes(tostring(root, encoding="utf-8", xml_declaration=True))


def _replace_marks(drawing: Element, marks: list[Mark]) -> None:
    """Qt writes a flat list of parts, each of which carries its own pen, transform and clip."""
    parts, nest = list(drawing), [drawing]
    del drawing[:]
    for part in parts:
        holder = part.find(".//text/..")
        match None if holder is None else marks[int(holder.findtext("text", ""))]:
            case GroupStart(name):
                nest.append(SubElement(nest[-1], "g", {"inkscape:label": one_line(name)}))
            case GroupEnd():
                nest.pop()
            case Lettering() as lettering if holder is not None:
                holder.attrib = {"transform": holder.get("transform", "")}
                holder[:] = [_text(lettering)]
                nest[-1].append(part)
            case _ if any(each.tag != "g" for each in part.iter()):
                for each in part.iter():
                    each.attrib = {key: value for key, value in each.items() if not key.startswith("font-")}
                nest[-1].append(part)


def _text(lettering: Lettering) -> Element:
    """A text is anchored at its middle, so that it stays in place where another font stands in."""
    family = re.sub(r"[^\w -]", "", QFontInfo(lettering.font).family())
    style = {
        "y": f"{lettering.drop:g}",
        "text-anchor": "middle",
        "font-family": f"'{family}', sans-serif",
        "font-size": str(lettering.font.pixelSize()),
        "font-weight": "bold" if lettering.font.bold() else "normal",
        "stroke": "none",
        **_paint("fill", lettering.colour),
    }
    if lettering.halo:
        style |= _paint("stroke", lettering.halo)
        style |= {
            "stroke-width": f"{lettering.halo_width:g}",
            "stroke-linejoin": "round",
            "paint-order": "stroke",
        }
    element = Element("text", style)
    element.text = one_line(lettering.text)
    return element


def _paint(what: str, colour: QColor) -> dict[str, str]:
    return {what: colour.name(), f"{what}-opacity": f"{colour.alphaF():.3g}"}


def _finish_groups(drawing: Element) -> None:
    """Empty groups are dropped, and each of the rest gets an id of its own, made from its name."""
    for parent in reversed(list(drawing.iter("g"))):
        parent[:] = [each for each in parent if each.tag != "g" or len(each)]
    taken = Counter[str]()
    for each in drawing.iter("g"):
        if (name := each.get("inkscape:label")) is not None:
            word = "-".join(re.findall(r"[a-z0-9]+", name.lower()))
            word = word if word[:1].isalpha() else f"group-{word}"
            taken[word] += 1
            each.set("id", word if taken[word] == 1 else f"{word}_{taken[word]}")


def _make_grey(root: Element) -> None:
    for element in root.iter():
        for key in ("fill", "stroke", "stop-color"):
            if (colour := element.get(key, "")).startswith("#"):
                element.set(key, "#" + f"{qGray(QColor(colour).rgb()):02x}" * 3)
