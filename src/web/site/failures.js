// What can go wrong that is no fault of the visitor's code.

/** One of the site's own files is not to be had: there is no network, or a newer version has taken its place. */
export class DownloadFailed extends Error {}

export class StartFailed extends Error {}
