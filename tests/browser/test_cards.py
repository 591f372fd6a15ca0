"""Calm cards, their tasks, and what a card does before Plotly and after Back."""

import re

import pytest
from playwright.sync_api import expect

from pages.course import examples

NAME, ANGLE = "street-angle", "Angle of w"
pytestmark = pytest.mark.slow


def link_to(example):
    return re.search('href="([^"]+)"', examples.typeset(f"[it]{{example {example}}}"))[1]


def test_a_card_opens_calm_and_keeps_its_tasks(visitor):
    page, demo = visitor.open("margin"), visitor.demo(NAME).centre()
    tasks, share = demo.root.locator(".tasks"), demo.root.get_by_role("button", name="Share")
    for part in tasks, demo.slider(ANGLE), demo.root.locator(".surface").first:
        expect(part).to_be_in_viewport(ratio=1)
    expect(share).to_be_hidden()

    # A pixel of the track is four steps wide, and a drag must still find the best angle.
    track = demo.slider(ANGLE).bounding_box()
    middle, y = round(track["x"] + track["width"] / 2), track["y"] + track["height"] / 2
    page.mouse.move(middle + 3, y)
    page.mouse.down()
    for x in range(middle + 2, middle - 3, -1):
        page.mouse.move(x, y)
        if demo.slider(ANGLE).input_value() == "0":
            break
    page.mouse.up()
    expect(demo.sentence).to_contain_text("widest street")
    demo.button("See why").click()
    expect(tasks.locator(".why")).to_be_visible()
    page.reload()
    expect(demo.button("Task 1, done")).to_be_visible()
    expect(demo.button("Task 1, done")).not_to_have_attribute("aria-current", "step")
    demo.button("More").click()
    expect(share).to_be_visible()

    visitor.open(link_to("kernel-playground: noise = 0.3"))
    playground = visitor.demo("kernel-playground").root
    expect(playground.get_by_role("slider", name="Noise")).to_be_visible()
    expect(playground.get_by_role("slider", name="Seed")).to_be_hidden()


def test_back_keeps_the_newest_scene_and_an_example_is_one_step_to_undo(visitor):
    page, demo = visitor.open("margin"), visitor.demo(NAME)
    angle = demo.root.get_by_label(f"Type {ANGLE}")
    demo.type(ANGLE, 10)
    expect(page).to_have_url(re.compile(f"{NAME}="))
    first_address = page.url
    for title, address in ("The hard margin", "hard-margin"), ("The margin", "margin"):
        page.get_by_test_id("stSidebarNav").get_by_text(title).click()
        visitor.wait_for(address)
    demo.type(ANGLE, 90)
    expect(demo.sentence).to_contain_text("there is no street")
    for address in "hard-margin", "margin":
        page.go_back()
        visitor.wait_for(address)
    expect(angle).to_have_value("90°")

    href = link_to(f"{NAME}: angle = 0")
    example = f'<a href="{href}">Go</a>'
    text = page.locator(".text").last
    text.evaluate("(text, link) => text.insertAdjacentHTML('beforeend', link)", example)
    page.get_by_role("link", name="Go", exact=True).click()
    expect(demo.sentence).to_contain_text("widest street")
    expect(demo.sentence).to_be_in_viewport()
    for earlier in "90°", "10°":
        demo.button("Undo").click()
        expect(angle).to_have_value(earlier)
    demo.type(ANGLE, 30)
    expect(page).not_to_have_url(first_address)
    visitor.open(first_address)
    expect(angle).to_have_value("10°")


def test_the_picture_is_there_with_no_script_and_can_be_dragged_without_plotly(new_visitor, server):
    plain = new_visitor(server, java_script_enabled=False).page
    plain.goto(f"{server.url}/embed/{NAME}")
    expect(plain.locator(".poster").first.get_by_text("f = +1")).to_be_visible()

    visitor, held = new_visitor(server), []
    visitor.context.route("**/plotly.min.js", lambda route: held.append(route))
    page, demo = visitor.page, visitor.demo(NAME)
    page.goto(f"{server.url}/embed/{NAME}", wait_until="domcontentloaded")
    expect(demo.root).to_have_attribute("data-frame", "1")
    box = demo.root.locator(".poster circle").first.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x - 260, y - 60, steps=4)
    expect(demo.sentence).to_contain_text("No straight line")
    expect(demo.root.locator(".painted").first).to_be_visible()
    page.mouse.up()
    held[0].continue_()
    demo.wait_until_drawn()
    expect(demo.root.locator(".poster")).to_have_count(0)
    assert demo.pixel((2, 1)) == pytest.approx([x, y], abs=4)
