// A device that follows docs/reference/protocol.md with none of the app's code, and can break its rules.

import * as crypto from "node:crypto";

import mqtt from "mqtt";

const PRIVATE_KEY_PREFIX = Buffer.from("302e020100300506032b657004220420", "hex");

export async function outsider(link) {
  const [, kind, text] = link.match(/#\/(join|watch)\/1\.(.*)/);
  const bytes = Buffer.from(text, "base64url");
  const [key, relay] = [bytes.subarray(4, 36), bytes.subarray(36).toString()];
  const signer =
    kind === "join" &&
    crypto.createPrivateKey({ key: Buffer.concat([PRIVATE_KEY_PREFIX, key]), format: "der", type: "pkcs8" });
  const publicKey = signer ? Buffer.from(signer.export({ format: "jwk" }).x, "base64url") : key;
  const derive = (purpose, length) => Buffer.from(crypto.hkdfSync("sha512", publicKey, "", purpose, length));
  const topic = `understudy/${derive("understudy topic", 16).toString("hex")}`;
  const cipherKey = derive("understudy cipher", 32);

  const client = await mqtt.connectAsync(relay, { reconnectPeriod: 0 });
  await client.subscribeAsync(topic);
  const [id, heard] = [crypto.randomInt(2 ** 47), []];
  client.on("message", (_, sealed) => {
    try {
      const cipher = crypto.createDecipheriv("chacha20-poly1305", cipherKey, sealed.subarray(0, 12), {
        authTagLength: 16,
      });
      cipher.setAuthTag(sealed.subarray(-16));
      const plain = Buffer.concat([cipher.update(sealed.subarray(12, -16)), cipher.final()]);
      const [header, content] = JSON.parse(plain.subarray(plain[0] ? 65 : 1));
      const from = Number(sealed.readBigUInt64BE());
      if (from !== id) heard.push({ from, header, content, sealed });
    } catch {
      // It is one of this device's own broken messages.
    }
  });

  let serial = 0;
  const leader = () => heard.findLast(({ from, header }) => from === header.leader);
  /** Seals a message as a follower of the leader would. `changes` go into its header. */
  const seal = (body, changes = {}, sealKey = cipherKey) => {
    const { header, content } = leader();
    const hears = [...new Set(heard.map(({ from }) => from))];
    const status = { ...content.status, seat: id, is_host: false };
    const text = Buffer.from(
      JSON.stringify([
        { ...header, name: "Stranger", hears, ...changes },
        { status, body },
      ]),
    );
    const nonce = Buffer.alloc(12);
    nonce.writeBigUInt64BE(BigInt(id));
    nonce.writeUInt32BE(++serial, 8);
    const mark = signer
      ? [Buffer.of(1), crypto.sign(null, Buffer.concat([nonce, text]), signer)]
      : [Buffer.of(0)];
    const cipher = crypto.createCipheriv("chacha20-poly1305", sealKey, nonce, { authTagLength: 16 });
    return Buffer.concat([
      nonce,
      cipher.update(Buffer.concat([...mark, text])),
      cipher.final(),
      cipher.getAuthTag(),
    ]);
  };
  const roll = () => {
    const tap = { play: [{ roll: { slot: null } }, { one_tap: true, real_cards: false }] };
    return {
      request: { number: serial + 1, seen: leader().content.status.lineage.at(-1), by: "Stranger", tap },
    };
  };
  const publish = (sealed) => client.publishAsync(topic, sealed);
  return { heard, id, leader, publish, roll, seal, end: () => client.endAsync(true) };
}
