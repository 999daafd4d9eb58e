export default {
  say: {
    // The device that asks
    almostBack: "Nearly back",
    hostConfirms: (host: string) => `${host} has to confirm that it is you. Show this number:`,
    hostReadmits: (host: string) =>
      `You were removed from this table, so ${host} has to let you in. Your number:`,
    twoConfirm: "Two of the others have to confirm that it is you. Show them this number:",
    oneMoreConfirms: "One person has confirmed that it is you. Show a second one this number:",
    confirmed: "Confirmed. You will be back in a few seconds.",
    nobodyConfirms:
      "There are not enough people at this table to confirm that it is you. Your number:",
    waysOpen: "These ways are open:",
    otherWays: "If nobody can answer:",
    byOldDevice: "On your old device, choose “My devices” in the menu.",
    byLink: "Open your personal link, if you saved it.",
    byOperatorsPage: "Ask whoever runs Hinterzimmer. It printed a link for this when it started.",
    withdraw: "Cancel",

    // A device without its seat
    notApproved: "Your request was refused, or has lapsed. You can ask again.",
    seatGone: "This device no longer has a seat here. You can sit down again.",
    youLeft: "You have left the table.",
    youWereRemoved: "The host has removed you from the table.",
    seatMoved: (time: string) => `Your seat moved to another device (${time}).`,
    ifNotYou: "If that was not you, ask for it back under your name.",
    inNextGame: "You are out of this game, and will be in the next.",
    seatIsLent: (host: string) => `Your seat is being played on the phone of ${host}.`,
    sitDownAgain: "Sit down again",
    playHere: "Play on here",
    openElsewhere: "Open elsewhere",

    // Those who are asked
    returning: "Returning to the table",
    wantsBack: (name: string) =>
      `${name} wants to return on another device. Does it show this number?`,
    removedAsks: (name: string) => `${name} was removed, and asks to sit down again. The number:`,
    wantsYourSeat:
      "Another device is asking for your seat. Refuse quickly if that is not you. Its number:",
    requests: (count: number) => `${count} ${count === 1 ? "request" : "requests"} to return`,
    requestsWithYours: (count: number) => `Your seat is asked for (${count} in all)`,
    lentRequests: (host: string) =>
      `Somebody wants to return to the table. Hand the phone to ${host} for a moment.`,
    lentSeatWanted: (host: string) =>
      `Another device is asking for the seat of ${host}. Show this to ${host} at once.`,
    letIn: "Let in",
    refuse: "Refuse",
    refuseAll: "Refuse all",

    // What everybody is told
    newDevice: (name: string) => `${name} now plays on another device.`,
    newHost: (name: string) => `${name} now leads the table.`,
    approvedBy: (names: string) => `${names} approved it.`,
    byOwner: "That was done with the old device or the personal link.",
    byOperator: "Whoever runs Hinterzimmer approved it.",
    withoutApproval: "Approval was switched off.",

    // A host who has gone
    hostIsGone: (host: string) => `Go on without ${host}`,
    aboutSuccession: (host: string) =>
      `You take over the lead if a second player agrees, or there is none, and ${host} gives no sign for three minutes. Nobody gets to see another’s cards or role.`,
    agreeToSuccessor: (name: string, host: string) =>
      `${host} seems to have gone. Shall ${name} take over the lead?`,
    areYouGone: (name: string) =>
      `${name} is to take over the lead, because you seem to have gone.`,
    successionIn: (name: string, host: string, minutes: number) =>
      `${name} takes over the lead in ${minutes} min, unless ${host} gives a sign.`,
    agree: "Agree",
    keepHost: "Keep the host",
    stillHere: "I am still here",

    // The menu
    aboutPass:
      "Scan this on your other device, or open the address there and type the code. It works once, within five minutes. Show it to nobody.",
    qrToMove: "QR code for your other device",
    aboutLink:
      "This link brings you back to your seat on any device, without asking anybody. Save it or send it to yourself, and to nobody else.",
    oldLinkEnds: "Any earlier link of yours stops working.",
    makeLink: "Make my link",
    renewLink: "Renew the link",
    personalLink: "My personal link",
    seatAnother: "Seat somebody else in this tab",
    ifYouHaveASeat: "If you have a seat here:",
    byOpening: "Ask the host to open the table for a moment.",
    youWatch: "You are watching, and will be in the next game.",
    botPlaysOn: "A bot plays on for you.",
    botStepsIn: (name: string) => `${name} is out of the game, and a bot plays on.`,
    furtherDevice: (name: string) => `${name} has added a device.`,
    hostUnseen: (host: string) => `The phone of ${host} has been silent for a while.`,
    takeLead: "Take the lead back",
    aboutNewMaestro: (host: string) =>
      `Somebody who is out or not playing can lead in place of ${host}, once two players agree. They will know every role. Or ${host} returns on any phone, by the table’s code and their name.`,
    iTakeOver: "I take over",
    takesOver: (name: string) => `${name} takes over`,
    dropOut: "Drop out, to take over",
    aboutDroppingOut:
      "You are out of this game for good, and it does not count for you. Then you can propose yourself.",
    votesMissing: (name: string, count: number) =>
      `${name} is to take over the lead. Votes still needed: ${count}`,
    successionSoon: (name: string, host: string) =>
      `${name} takes over the lead in a moment, unless ${host} gives a sign.`,
    ownerInDoubt:
      "Your seat came to this device on one person’s word. To delete the table, two players or whoever runs Hinterzimmer must confirm that it is you.",
    askWitnesses: "Ask them",
    device: "Device",
    thisDevice: "this one",
    addDevice: "Add a device",
    deviceCode: "Code",
    newCode: "The code has expired. Make a new one",
    signOutOthers: "Sign the others out",
    aboutSignOut: "Only this device keeps your seat. Your personal link stops working too.",
    playAs: (name: string) => `Play here as ${name}`,
    bothOrHere: "Shall your other device stay signed in?",
    bothForAll: (count: number) =>
      `This brings ${count} tables here. Shall your other device stay signed in?`,
    useBoth: "Yes, use both",
    moveHere: "No, only this one",
    saveYourLink: "Save your way back",
    browsersForget: "A browser can forget your seat when you stay away for some weeks.",
    onToTheGame: "On to the game",
    youResigned: "You have given up.",
    hasResigned: (name: string) => `${name} has given up, and a bot plays on.`,
  },
};
