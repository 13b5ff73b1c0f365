/** `scripts/messages/plugin.ts` compiles these. */
declare module '*.json?messages' {
  const messages: import('./messages.ts').Messages;
  export default messages;
}

declare module '*.json?first-messages' {
  const messages: import('./messages.ts').FirstWords;
  export default messages;
}
