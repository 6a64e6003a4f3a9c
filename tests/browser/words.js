// What an English label is in another language.

import { FluentBundle, FluentResource } from "@fluent/bundle";

import { catalogue, packTranslation } from "../../scripts/lib/languages.js";
import { Player } from "./table.js";

/** The messages of a language that have no named places, by key. */
function plainMessages(tag) {
  const [bundle, text] = [new FluentBundle(tag, { useIsolating: false }), catalogue(tag)];
  bundle.addResource(new FluentResource(text));
  const plain = (key) => [key, bundle.getMessage(key).value];
  const messages = text.match(/^[a-z][\w-]+(?= =)/gm).map(plain);
  return new Map(messages.filter(([, value]) => typeof value === "string"));
}

/** Gives a pattern for whatever `tag` makes of an English message or of a text of the starter pack. */
export function wordsIn(tag) {
  const own = plainMessages(tag);
  const pairs = [
    ...[...plainMessages("en")].map(([key, from]) => ({ from, text: own.get(key) ?? from })),
    ...Object.values(packTranslation(`locales/${tag}/starter.po`)),
  ];
  return (english, { ending = "$" } = {}) => {
    const texts = pairs.filter(({ from }) => from === english).map(({ text }) => text);
    if (texts.length === 0) throw new Error(`Nothing reads "${english}" in English`);
    const escaped = texts.map((text) => text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&").replace(/\s+/g, "\\s+"));
    return new RegExp(`^(${escaped.join("|")})${ending}`);
  };
}

/** A player whose page is in another language, and who is still told what to tap in English. */
export function speaking(player, tag) {
  const say = wordsIn(tag);
  const own = (name) => (typeof name === "string" ? say(name) : name);
  return Object.assign(Object.create(player), {
    say,
    button: (name) => Player.prototype.button.call(player, own(name)),
    tab: (name) => player.tab(say(name, { ending: "" })),
    choose: (name) => player.choose(own(name)),
  });
}
