import type { BotStepsIn, DeviceChange, HostChange } from "protocol/shell";
import type english from "../catalogues/en/returning";
import { catalogue, formats, listed } from "../language";

export const { say } = catalogue<typeof english>(import.meta.glob("../catalogues/*/returning.ts"));

export function timeOf(date: number): string {
  const then = new Date(date * 1000);
  const today = then.toDateString() === new Date().toDateString();
  return then.toLocaleString(formats(), {
    timeStyle: "short",
    dateStyle: today ? undefined : "medium",
  });
}

export function howApproved({ way, approvers }: DeviceChange): string {
  if (way === "own") return say.byOwner;
  if (way === "operator") return say.byOperator;
  return approvers.length ? say.approvedBy(listed(approvers)) : say.withoutApproval;
}

export type News = DeviceChange | HostChange | BotStepsIn;

export function announcement(news: News): string {
  if (news.type === "host_change") return say.newHost(news.name);
  if (news.type === "bot_steps_in")
    return (news.departure === "resigned" ? say.hasResigned : say.botStepsIn)(news.name);
  if (news.added) return say.furtherDevice(news.name);
  return `${say.newDevice(news.name)} ${howApproved(news)}`;
}
