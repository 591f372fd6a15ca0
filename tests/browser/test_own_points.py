"""Typing, adding and removing one's own points, by mouse and by finger."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def type_points(demo, text):
    demo.button("Type points").click()
    demo.root.get_by_role("dialog").get_by_role("textbox").fill(text.replace(" / ", "\n"))
    demo.button("Use these points").click()


def test_typed_points_are_checked_fitted_and_compared_with_themselves(visitor):
    page = visitor.open("support-vectors")
    demo = visitor.demo("only-support-vectors").centre()
    dialog, items = demo.root.get_by_role("dialog"), demo.root.get_by_label("Selected item")
    type_points(demo, "0,0,-1 / 1200,3,1")
    expect(dialog).to_contain_text("Line 2: A coordinate must be")
    expect(dialog.get_by_role("textbox")).to_have_value("0,0,-1\n1200,3,1")
    demo.button("Cancel").click()

    type_points(demo, ".02,.01,1 / .02,.03,1 / .03,.02,1 / 0,.01,-1 / 0,.03,-1 / -.01,.02,-1")
    expect(demo.root.locator(".xtick").first).to_contain_text("0.0")
    demo.type("C", "10^6")
    expect(demo.sentence).to_contain_text("4 of the 6 points")
    items.select_option(index=2)
    x1 = demo.root.locator(".coordinate input").first
    x1.fill("√2/40")
    x1.press("Enter")
    expect(x1).to_have_value("0.0353553391")
    x1.press("Control+z")
    expect(x1).to_have_value("0.03")
    x1.fill("5000")
    x1.press("Enter")
    expect(demo.notice).to_contain_text("between −1000 and 1000")
    expect(x1).to_have_value("0.03")
    demo.button("Remove").click()
    expect(demo.sentence).to_contain_text("where it was. 4 of the 5 points")

    add = demo.button("Add +1")
    add.click()
    page.mouse.click(*demo.pixel((0.0203, 0.03)))
    expect(items.locator("option")).to_have_count(6)
    page.keyboard.press("Escape")
    expect(add).to_have_attribute("aria-pressed", "false")
    add.click()
    demo.button("Reset").click()
    expect(add).to_have_attribute("aria-pressed", "false")

    demo = visitor.demo("score-as-sum").centre()
    type_points(demo, "170,65,1 / 180,80,1 / 160,50,-1 / 155,55,-1 / 175,58,-1")
    expect(demo.root.locator(".coordinate input").last).to_have_value("70")


def test_a_finger_that_scrolls_moves_nothing_and_a_tap_does(new_visitor, server):
    phone = new_visitor(server, viewport={"width": 390, "height": 760}, has_touch=True)
    page = phone.open("hinge-loss")
    demo = phone.demo("three-losses")
    demo.unfold()
    demo.root.locator(".surface").first.scroll_into_view_if_needed()
    x, y = demo.pixel((2, 2))
    screen = page.context.new_cdp_session(page)
    for kind, heights in ("Start", [y]), ("Move", [y - 30]), ("Move", [y - 60]), ("End", []):
        touches = [{"x": x, "y": height} for height in heights]
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})
    expect(demo.root.locator(".coordinate input").first).to_have_value("−0.7")
    expect(demo.button("Undo")).to_be_disabled()
    demo.root.locator(".surface").first.tap()
    expect(demo.button("Undo")).to_be_enabled()
