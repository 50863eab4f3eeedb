// Has the service worker keep the site for use with no network, and offers a new version once that is kept too.
import { showNotice } from "../ui/notices.js";
import { words } from "../words/index.js";

const FIRST_VISIT_DELAY_MS = 2000; // fetching every file at once would slow the first game's start

/** @param {ServiceWorker | null} next */
function offerUpdate(next) {
  const update = () => {
    if (next?.state !== "installed") return location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    next.postMessage("take over");
  };
  showNotice("update", words.browser.newVersion, [words.browser.update, update]);
}

/** A browser allows it only over HTTPS and on loopback, and only if it allows storage. */
export async function keepOffline() {
  if (!navigator.serviceWorker.controller) await new Promise((resolve) => setTimeout(resolve, FIRST_VISIT_DELAY_MS));
  const registration = await navigator.serviceWorker.register("service_worker.js", { updateViaCache: "none" });
  const watch = (/** @type {ServiceWorker | null} */ next) => {
    const check = () => next?.state === "installed" && registration.active && offerUpdate(next);
    next?.addEventListener("statechange", check);
    check();
  };
  watch(registration.waiting ?? registration.installing);
  registration.addEventListener("updatefound", () => watch(registration.installing));
}
