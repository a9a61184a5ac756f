import assert from "node:assert/strict";
import { test } from "node:test";
import { withoutLinks } from "./text";

test("no link survives in a message", () => {
  assert.equal(withoutLinks("[a](command:b), c[1] and [d](file:e)"), "[a] (command:b), c[1] and [d] (file:e)");
});
