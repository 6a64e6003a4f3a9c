// Each language agrees with English in its keys and its named places. A missing message is allowed,
// since it falls back to English, but not in a language that a release ships whole.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

import { parse, Visitor } from "@fluent/syntax";

const WHOLE = ["de", "es", "fr", "ja", "pl"];
const PLURALS = ["zero", "one", "two", "few", "many", "other"];

class Reader extends Visitor {
  places = new Set();
  shown = new Set();
  includes = new Set();
  /** The words by which code picks a variant, as `place:word`. */
  cases = new Set();
  plurals = [];

  visitVariableReference({ id }) {
    this.places.add(id.name);
  }

  visitPlaceable(node) {
    if (node.expression.type === "VariableReference") this.shown.add(node.expression.id.name);
    this.genericVisit(node);
  }

  visitMessageReference({ id }) {
    this.includes.add(id.name);
  }

  visitSelectExpression(node) {
    const names = node.variants.map(({ key }) => key.name).filter(Boolean);
    if (names.includes("one") && names.every((name) => PLURALS.includes(name))) this.plurals.push(names);
    for (const name of names.filter((name) => !PLURALS.includes(name))) {
      this.cases.add(`${node.selector.id?.name}:${name}`);
    }
    this.genericVisit(node);
  }
}

/** A language's messages by key, each with what it and the messages that it includes use. */
function messagesOf(tag) {
  const own = new Map();
  for (const file of readdirSync(`locales/${tag}`).filter((name) => name.endsWith(".ftl"))) {
    for (const entry of parse(readFileSync(`locales/${tag}/${file}`, "utf8"), {}).body) {
      assert.notEqual(entry.type, "Junk", `${tag}/${file} cannot be read at: ${entry.content}`);
      if (entry.type !== "Message") continue;
      const key = entry.id.name;
      assert.ok(key.startsWith(file.replace(".ftl", "-")), `${key} is in ${tag}/${file}`);
      assert.ok(!own.has(key), `${tag} has ${key} twice`);
      own.set(key, new Reader());
      own.get(key).visit(entry);
    }
  }
  const all = (key, field) => {
    assert.ok(own.has(key), `${tag} includes ${key}, which it lacks`);
    const included = [...own.get(key).includes].flatMap((other) => all(other, field));
    return [...own.get(key)[field], ...included];
  };
  const whole = (key) => ({
    ...own.get(key),
    ...Object.fromEntries(["places", "shown", "cases"].map((field) => [field, all(key, field)])),
  });
  return new Map([...own.keys()].map((key) => [key, whole(key)]));
}

const english = messagesOf("en");

function* faultsOf(tag) {
  const messages = messagesOf(tag);
  const included = new Set([...messages.values()].flatMap(({ includes }) => [...includes]));
  const includedInEnglish = new Set([...english.values()].flatMap(({ includes }) => [...includes]));
  const needsFew = new Intl.PluralRules(tag.replaceAll("_", "-")).select(3) === "few";
  for (const key of english.keys()) {
    if (WHOLE.includes(tag) && !messages.has(key)) yield `${key} is missing`;
  }
  for (const [key, { places, shown, cases, plurals }] of messages) {
    const original = english.get(key);
    if (!original) {
      if (!included.has(key)) yield `${key} is not in English, and no message includes it`;
      continue;
    }
    const lacking = (some, others) => new Set(some.filter((item) => !others.includes(item)));
    for (const place of lacking(places, original.places)) yield `${key} is never given $${place}`;
    for (const place of lacking(original.shown, shown)) yield `${key} does not show $${place}`;
    if (!includedInEnglish.has(key) && original.includes.size === 0) {
      for (const name of lacking(cases, original.cases)) yield `${key} has an unknown case, ${name}`;
    }
    if (needsFew && plurals.some((names) => !names.includes("few"))) yield `${key} lacks [few]`;
  }
}

for (const tag of new Set([...WHOLE, ...readdirSync("locales")])) {
  if (tag === "en") continue;
  test(`${tag} has English's keys and places`, () => {
    assert.deepEqual([...faultsOf(tag)], []);
  });
  test(`${tag} has a glossary`, { skip: !WHOLE.includes(tag) }, () => {
    assert.ok(existsSync(`locales/${tag}/glossary.csv`));
  });
}
