// For a game in TypeScript: `/// <reference types="assetc/client" />`.

declare module 'virtual:*.apak' {
  /** The address of a pack that the Vite plugin builds. */
  const address: string;
  export default address;
}
