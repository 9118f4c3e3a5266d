/** A page that is fetched with this header will be stored on a device that others may use, so it is rendered for nobody. */
export const OFFLINE_COPY_HEADER = 'x-offline-copy';
