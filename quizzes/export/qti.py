"""A QTI 1.2 package with one quiz, in the dialect that Canvas's importer reads."""

import hashlib
from xml.etree.ElementTree import Element, SubElement

from quizzes.export.bank import Category, categories
from quizzes.export.files import xml_file, zip_file
from quizzes.export.plan import Plan
from quizzes.export.qti_items import ItemWriter, objection

_QUIZ = "quiz.xml"


def qti_package(plan: Plan) -> bytes:
    """A zip file. `left_out(plan, "qti")` names the questions that it does not have."""
    root = Element("questestinterop", xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2")
    # Canvas replaces whatever it once imported under the same identifier.
    drawn = [plan.seed, plan.title, plan.kinds, [question.id for question in plan.questions]]
    name = f"svm{hashlib.sha256(ascii(drawn).encode()).hexdigest()[:16]}"
    quiz = SubElement(root, "assessment", ident=name, title=plan.title)
    section = SubElement(quiz, "section", ident="root_section")
    writer = ItemWriter(name, plan.seed)
    for number, category in enumerate(categories(plan, objection), 1):
        varied = category.draw and plan.versions > 1
        home = _group(section, f"{name}_group{number}", category) if varied else section
        for place, question in enumerate(category.questions, 1):
            # A problem's id holds its seed, with which the practice page would solve it.
            title = f"{category.title} {place}" if category.draw else question.id
            home.extend(writer.items(question, title))
    files = {_QUIZ: xml_file(root), **writer.images}
    return zip_file({"imsmanifest.xml": _manifest(name, list(files)), **files})


def _group(parent: Element, name: str, category: Category) -> Element:
    """Canvas draws from a group's questions at random for each student."""
    group = SubElement(parent, "section", ident=name, title=category.title)
    selection = SubElement(SubElement(group, "selection_ordering"), "selection")
    SubElement(selection, "selection_number").text = str(category.draw)
    SubElement(SubElement(selection, "selection_extension"), "points_per_item").text = "1"
    return group


def _manifest(name: str, files: list[str]) -> bytes:
    namespace = "http://www.imsglobal.org/xsd/imscp_v1p1"
    manifest = Element("manifest", identifier=f"{name}_manifest", xmlns=namespace)
    SubElement(manifest, "organizations")
    resources = SubElement(manifest, "resources")
    for number, file in enumerate(files):
        kind = "imsqti_xmlv1p2" if file == _QUIZ else "webcontent"
        identifier = name if file == _QUIZ else f"{name}_file{number}"
        resource = SubElement(resources, "resource", identifier=identifier, type=kind, href=file)
        SubElement(resource, "file", href=file)
    return xml_file(manifest)
