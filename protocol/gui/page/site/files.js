// The session's texts. All are in memory, and each change is copied to IndexedDB. Only the tab that claimed the
// database last may write to it, so that no tab overwrites what it has not seen.

/** @typedef {{text: string, written: number}} StoredFile */

const OWNER = "owner"; // the key of the claim, among those of the files

/** @param {IDBRequest} request */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {IDBTransaction} transaction */
const endOf = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });

export class Files {
  /** @type {string | undefined} Why changes are not being kept. */
  fault;
  /** Another tab has the database. */
  displaced = false;
  /** @type {Map<string, StoredFile>} */
  #files = new Map();
  /** @type {Map<string, StoredFile | undefined>} Those that were removed are undefined. */
  #unsaved = new Map();
  /** @type {IDBDatabase | undefined} */
  #database;
  #isRead = false;
  #id = Math.random();
  #lastWritten = 0;
  #lastFlush = Promise.resolve();

  /** Takes the database over, and reads it. What could not be saved is kept. */
  async claim() {
    await this.flush();
    this.displaced = false;
    await this.#transact((store) => this.#readAll(store));
  }

  /** @param {IDBObjectStore} store */
  async #readAll(store) {
    const [keys, files] = await Promise.all([store.getAllKeys(), store.getAll()].map(resultOf));
    if (!this.#isRead && keys.some((/** @type {string} */ key) => this.#unsaved.has(key)))
      throw new Error("a change would replace a file that this tab has never seen");
    this.#isRead = true;
    this.#files = new Map(keys.map((/** @type {string} */ key, /** @type {number} */ i) => [key, files[i]]));
    this.#files.delete(OWNER);
    for (const { written } of this.#files.values()) this.#lastWritten = Math.max(this.#lastWritten, written);
    for (const [key, file] of this.#unsaved) this.#set(key, file);
    store.put(this.#id, OWNER);
  }

  /** @param {string} key */
  read(key) {
    return this.#files.get(key)?.text;
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  write(key, text) {
    this.#set(key, { text, written: ++this.#lastWritten });
  }

  /**
   * Each NAME for which there is a key `folder`/NAME/`name`, the last written first.
   * @param {string} folder
   * @param {string} name
   */
  list(folder, name) {
    return [...this.#files]
      .filter(([key]) => key.startsWith(`${folder}/`) && key.endsWith(`/${name}`))
      .sort(([, one], [, other]) => other.written - one.written)
      .map(([key]) => key.slice(folder.length + 1, -name.length - 1));
  }

  /** @param {string} folder */
  remove(folder) {
    for (const key of this.#files.keys()) if (key.startsWith(`${folder}/`)) this.#set(key, undefined);
  }

  /** Resolves once every change is stored, or `fault` or `displaced` says why not. */
  flush() {
    return (this.#lastFlush = this.#lastFlush.then(() => this.#saveChanges()));
  }

  async #saveChanges() {
    const changes = [...this.#unsaved];
    if (changes.length === 0) return;
    const hadFault = this.fault !== undefined;
    await this.#transact(async (store) => {
      if (!this.#isRead) await this.#readAll(store);
      // After a fault, changes that the user has seen are waiting, so they go in whoever has the database.
      if (hadFault) store.put(this.#id, OWNER);
      else this.displaced = (await resultOf(store.get(OWNER))) !== this.#id;
      if (this.displaced) return;
      for (const [key, file] of changes) {
        if (file) store.put(file, key);
        else store.delete(key);
      }
    });
    if (this.fault !== undefined) return;
    for (const [key, file] of changes) if (this.#unsaved.get(key) === file) this.#unsaved.delete(key);
  }

  /** @param {(store: IDBObjectStore) => Promise<void>} work */
  async #transact(work) {
    try {
      this.#database ??= await this.#open();
      const transaction = this.#database.transaction("files", "readwrite");
      await Promise.all([endOf(transaction), work(transaction.objectStore("files"))]);
      this.fault = undefined;
    } catch (error) {
      this.fault = error instanceof Error ? error.name : "AbortError";
      this.#database?.close();
      this.#database = undefined;
    }
  }

  /** @returns {Promise<IDBDatabase>} */
  #open() {
    const request = indexedDB.open("sette", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("files");
    return resultOf(request);
  }

  /**
   * @param {string} key
   * @param {StoredFile | undefined} file
   */
  #set(key, file) {
    this.#unsaved.set(key, file);
    if (file) this.#files.set(key, file);
    else this.#files.delete(key);
  }
}
