/** A notification shows [text](command:name) as a link that runs the command, and a message can quote a workspace. */
export function withoutLinks(message: string): string {
  return message.replaceAll("](", "] (");
}
