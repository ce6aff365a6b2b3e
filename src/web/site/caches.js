// The names of our caches. Several copies of the site may share an origin, so each has its folder in it.

export const CACHE_PREFIX = `marble-escape ${new URL(".", location.href).pathname} `;
export const RUNTIME_CACHE = `${CACHE_PREFIX}runtimes`;
