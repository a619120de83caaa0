// Written by `npm run subjects`. Do not edit. Subjects' names that are everyday words too.
export const EVERYDAY_NAMES: string =
  'acrobat adobe agenda android apple arm azure cacti chrome chromium daemon defender elastic exchange git intel interlock juniper medusa nice oracle outlook pixel play prettier progress quest rails safari snowflake struts teams telegram tomcat windows zoom';
