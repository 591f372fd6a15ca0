import assert from "node:assert/strict";
import { test } from "node:test";
import { connectionState } from "../../pages/ui/static/demo/connection.js";
import { Session } from "../../pages/ui/static/demo/session.js";

const DEMO = { name: "d", timeLimit: 2, controls: [{ field: "a" }, { field: "seed", then: true }] };
const OPENING = { state: { a: 0, seed: 0, sample: "first" }, frame: { n: 0 }, link: "L0" };

class FakeChannel extends EventTarget {
  status = "open";
  sent = [];
  drops = 0;
  send = (message) => this.sent.push(JSON.parse(message));
  drop = () => this.drops++;

  reply(request, more = {}) {
    const detail = { id: request.id, frame: { a: request.state.a }, ...more };
    this.dispatchEvent(new CustomEvent("reply", { detail }));
  }

  become(status) {
    this.status = status;
    this.dispatchEvent(new Event("change"));
  }
}

function start(context) {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const channel = new FakeChannel();
  const session = new Session(DEMO, OPENING, channel, new AbortController().signal);
  session.start();
  return { session, channel, sent: channel.sent };
}

test("the opening scene is shown without asking", (context) => {
  const { session, sent } = start(context);
  assert.deepEqual([session.frame, session.link, sent], [OPENING.frame, "L0", []]);
});

test("a drag has three requests in flight, and then sends only its newest state", (context) => {
  const { session, channel, sent } = start(context);
  for (const a of [1, 2, 3, 4, 5]) session.change({ a });
  channel.reply(sent[2]);
  assert.deepEqual(
    sent.map(({ state }) => state.a),
    [1, 2, 3, 5],
  );
});

test("a reply that a newer one overtook is ignored", (context) => {
  const { session, channel, sent } = start(context);
  for (const a of [1, 2]) session.change({ a });
  channel.reply(sent[1]);
  channel.reply(sent[0]);
  assert.deepEqual(session.frame, { a: 2 });
});

test("a whole drag is one step to undo", (context) => {
  const { session } = start(context);
  for (const a of [1, 2, 3]) session.change({ a });
  session.release();
  session.undo();
  assert.deepEqual([session.state, session.canUndo], [OPENING.state, false]);
});

test("a refused edit says why and returns to the last state that was drawn", (context) => {
  const { session, channel, sent } = start(context);
  const causes = [];
  session.on("refused", (cause) => causes.push(cause));
  session.set({ a: 99 });
  channel.reply(sent.at(-1), { error: "Too large." });
  assert.deepEqual([causes, session.state], [["Too large."], OPENING.state]);
});

test("a button goes with every request until one is answered, and its changes are kept", (context) => {
  const { session, channel, sent } = start(context);
  session.press("Snap");
  session.change({ a: 1 });
  channel.reply(sent[1], { changes: { sample: "snapped" } });
  session.change({ a: 2 });
  assert.deepEqual(
    sent.map(({ events }) => events),
    [["Snap"], ["Snap"], []],
  );
  assert.equal(sent[2].state.sample, "snapped");
});

test("with the live line down, only a release is sent, one at a time", (context) => {
  const { session, channel, sent } = start(context);
  channel.become("down");
  session.change({ a: 1 });
  assert.equal(sent.length, 0);
  session.release();
  session.set({ a: 2 });
  assert.equal(sent.length, 1);
  channel.reply(sent[0]);
  assert.deepEqual(
    sent.map(({ state }) => state.a),
    [1, 2],
  );
});

test("what was in flight is sent again when the line returns", (context) => {
  const { session, channel, sent } = start(context);
  session.change({ a: 1 });
  channel.become("down");
  channel.become("open");
  assert.deepEqual(
    sent.map(({ state }) => state.a),
    [1, 1],
  );
});

test("a line that stays silent past the demo's time limit is dropped", (context) => {
  const { session, channel } = start(context);
  session.change({ a: 1 });
  context.mock.timers.tick(2000);
  assert.equal(channel.drops, 0);
  context.mock.timers.tick(2000);
  assert.equal(channel.drops, 1);
});

test("a gesture made before the line opens is drawn once it has", (context) => {
  const { session, channel, sent } = start(context);
  channel.become("starting");
  session.set({ a: 1 });
  session.press("Snap");
  assert.deepEqual([sent, connectionState(session).behind], [[], true]);
  channel.become("open");
  assert.deepEqual([sent[0].state.a, sent[0].events, sent[0].rest], [1, ["Snap"], true]);
});

test("with the server gone, a released control is said to be ahead of the picture", (context) => {
  const { session, channel, sent } = start(context);
  channel.become("down");
  session.set({ a: 1 });
  const waiting = { words: "Not live: waiting for the server", behind: true };
  assert.deepEqual(connectionState(session), waiting);
  channel.reply(sent[0]);
  assert.equal(connectionState(session).behind, false);
});

test("an example is one step to undo, on top of the history that the page began with", (context) => {
  const { session } = start(context);
  session.start({ a: 2 }, [{ a: 1 }]);
  session.load({ a: 3 });
  assert.deepEqual(session.history, [{ a: 1 }, { a: 2 }]);
});
