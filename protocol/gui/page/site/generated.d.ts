// What scripts/packages/web_site.js gives the service worker.
declare const VERSION: string;
declare const FILES: string[];
