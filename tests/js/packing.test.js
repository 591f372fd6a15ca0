import assert from "node:assert/strict";
import { test } from "node:test";
import { unpacked } from "../../pages/ui/static/demo/packing.js";

// tests/pages/test_pictures.py has Python write the same characters.
test("a packed curve is read back, gaps and all", () => {
  const { x, y } = unpacked({ x: { from: -1, unit: 0.5, steps: "#%$!ë" }, y: [1, 2] });
  assert.deepEqual(x, [-1, -0.5, -1, null, 49]);
  assert.deepEqual(y, [1, 2]);
});
