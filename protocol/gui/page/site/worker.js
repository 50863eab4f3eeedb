// The worker that stands in for the server. Of several tabs, the one that was used last has the games, and the others
// wait until they are used again.
import { Files } from "./files.js";
import { Session } from "./session.js";

/** @typedef {{fault?: string, elsewhere: boolean}} Status */

const tabs = new BroadcastChannel("sette");
const files = new Files();
const session = new Session(files, () => void saveAndAnnounce());
const loaded = session.load();
/** @type {"starting" | "here" | "elsewhere"} */
let whereabouts = "elsewhere";
/** @type {(() => void)[]} */
const waiting = [];
let announced = "";

/** @returns {Promise<void>} */
const untilNews = () => new Promise((resolve) => waiting.push(resolve));

function announce() {
  const status = { fault: files.fault, elsewhere: whereabouts === "elsewhere" };
  if (JSON.stringify(status) !== announced) postMessage({ status });
  announced = JSON.stringify(status);
  for (const resolve of waiting.splice(0)) resolve();
}

async function saveAndAnnounce() {
  await files.flush();
  if (files.displaced) giveWay();
  announce();
}

function giveWay() {
  if (whereabouts !== "here") return;
  session.stop();
  whereabouts = "elsewhere";
  announce();
}

async function takeOver() {
  if (whereabouts !== "elsewhere") return;
  whereabouts = "starting";
  await Promise.all([loaded, files.claim()]);
  if (files.fault === undefined) tabs.postMessage("taken");
  whereabouts = "here";
  session.start();
}

/**
 * Nothing is answered before it is stored. A `state` request that knows the present revision waits for another.
 * @param {string} name
 * @param {string} body
 */
async function respond(name, body) {
  await loaded;
  const known = name === "state" ? JSON.parse(body).known : undefined;
  while (known === session.revision) await untilNews();
  for (;;) {
    const result = await session.respond(name, body, untilNews);
    await saveAndAnnounce();
    if (!files.displaced) return result;
  }
}

// What could not be stored would be lost by giving way.
tabs.onmessage = () => files.fault === undefined && giveWay();

onmessage = async ({ data: { id, name, body } }) => {
  if (id === undefined) return takeOver().catch(reportError);
  postMessage({ id, result: await respond(name, body).catch((error) => ({ error: error.message })) });
};
