export { startWorker } from "../../../web/package/web_worker.js";
