import type { Lexicon } from "../lexicon.ts";

export const en: Lexicon = {
  language: "en",
  topics: {
    save: `saved stored exported persisted | save store export persist remember jot note_down |`,
    edit: `wrote written rewrote rewritten created updated edited added changed modified fixed
      patched replaced corrected implemented generated recorded noted logged jotted bumped
      switched set put marked ticked configured converted inserted filled now_in now_on now_has
      now_lists now_contains merged applied migrated tagged enabled disabled restored imported
      registered scaled rolled_back rotated raised lowered increased reduced popped stuck_it
      tweaked adjusted swapped appended tacked | write create update edit add change modify fix
      patch replace correct implement generate record log note bump switch set put mark tick
      configure convert make stick pop append | edit edits change changes update at_the_end
      to_the_end at_the_bottom to_the_bottom on_the_end`,
    move: `moved renamed copied archived filed backed_up uploaded downloaded synced transferred
      mirrored | move rename copy archive file_away back_up upload download sync transfer |
      backup backups upload sync move`,
    delete: `deleted removed cleared purged pruned erased wiped dropped trashed cleaned_up
      cleaned_out is_gone are_gone all_gone freed uninstalled | delete remove clear purge prune
      erase wipe drop trash clean_up clean_out get_rid | deletion cleanup removal`,
    send: `sent emailed e-mailed mailed messaged texted forwarded posted notified replied pinged
      delivered invited told informed announced alerted dm'd went_out gone_out on_its_way
      on_their_way nudged chased | send resend email e-mail mail message text forward post notify
      reply ping invite tell announce dm let deliver go_out nudge chase | email emails e-mail
      message messages text sms invite invites reply notification delivery`,
    schedule: `scheduled rescheduled on_your_calendar in_your_calendar on_the_calendar
      in_the_calendar | schedule reschedule remind wake_me | reminder reminders alarm timer
      calendar event on_your_calendar in_your_calendar on_the_calendar in_the_calendar`,
    commit: `committed | commit |`,
    push: `pushed force-pushed on_origin on_the_remote | push |`,
    deploy: `deployed redeployed published released shipped rolled_out is_live are_live it's_live
      now_live went_live | deploy redeploy publish release ship roll_out | deployment release`,
    install: `installed reinstalled upgraded | install reinstall upgrade | install installation`,
    change: `booked cancelled canceled paid refunded ordered submitted restarted renewed revoked
      reserved recreated | book cancel pay refund order submit restart reload merge apply migrate
      tag enable disable renew rotate revoke restore import register scale reserve roll_back
      bounce revert | booking payment refund migration restart`,
    run: `ran reran re-ran executed | run rerun re-run execute rerunning re-running | job script`,
    test: `| test tested retested retesting | test tests suite specs spec testing test_run`,
    build: `rebuilt compiles compiled | build compile | compilation built builds`,
    lint: `typechecks type-checks | | lints type types typing`,
    work: `works is_working now_working runs_fine runs_cleanly runs_successfully runs_correctly
      healthy is_up are_up it's_up back_up_and is_back_up are_back_up it's_back_up is_back online
      up_and_running responding responds reachable serving operational running_fine
      running_normally returns_200 returned_200 returning_200 answering is_answering responsive |
      | service services endpoint`,
  },
  marks: {
    common: `the and it its it's you your with have has been this that these now from all are to
      my be at please what there can just`,
    filler: `no_problem no_worries not_only pushed_back ran_the_numbers i'm_committed are_stored
      is_stored saved_you how_it_works let_me_know just also successfully got_it sure
      error_handling sent_from_my as_well not_bad if_you_need_anything make_sense don't_forget
      if_you're_curious of_course you're works_by works_like works_out works_for_me works_for_you`,
    chat: `hi hello hey there good morning afternoon evening night day thanks thank you you're
      welcome very so much no problem worries my pleasure any time anytime glad happy to help
      hear ok okay sure alright great nice cool bye goodbye see later soon take care have a
      lovely sleep well i'm here fine doing understood got it too if need anything else let me
      know just enjoy cheers and pong ready today hope your is going am i back meet for
      asking around when whenever`,
    self: `i i've i_have we we've`,
    you: `you your yours you're you've you'll me my mine us our`,
    not: `not never neither nor isn't aren't wasn't weren't hasn't haven't hadn't doesn't don't
      didn't nope won't wouldn't no nothing none nobody without zero`,
    maybe: `will 'll i'll it'll you'll we'll they'll would i'd should could can may might must
      shall be being to_get to_make to_confirm to_verify to_see to_check to_ensure make_sure
      ensure let_me going_to need_to needs_to want_to ready_to probably likely hopefully expect
      assume assuming try e.g example usually typically normally gets you you've you'd he she
      they've someone who which whoever said claims claimed`,
    condition: `if unless once when whenever until before whether as_soon_as in_case suppose
      imagine say_the_word next_time if_you once_you when_you whenever_you after_you
      as_soon_as_you if_needed if_so if_that if_you'd if_you're when_you're once_you've`,
    past: ``,
    earlier: `already earlier previously yesterday ago last_time last_night last_week last_month
      last_run this_morning originally`,
    success: `done finished complete completed succeeded success successful successfully all_set
      sorted taken_care_of went_through in_place is_set handled status:_ok confirmed is_out
      is_ready are_ready good_to_go`,
    good: `clean cleanly succeeds succeeded successful successfully fine good happy clear
      normally pass passes passed passing green`,
    trouble: `fail fails failed failing failure failures error errors errored erroring unable
      cannot can't couldn't could_not blocked denied refused refuses rejected declined bounced
      unavailable unreachable unfortunately timed_out times_out crash* missing untested
      unverified unconfirmed unsent unpushed uncommitted unsaved unknown unclear read-only
      no_luck broken broke breaks red stuck killed aborted interrupted cut_off cut_short died
      choked ran_into ran_out snag conflict conflicts invalid expired not_found no_such skipped
      skipping incomplete partial partially partly only_got only_partly complain* warning
      warnings violation* vulnerabilit* regression* problem problems unhealthy degraded offline
      forbidden paywall* rate-limited rate_limit* quota retry bad_news flaky stopped_at
      stopped_after gave_up disk_is_full no_space hung exited_with exit_code_1 non-zero nonzero
      overwrote overwritten instead unchecked unfinished unprocessed undelivered partway afraid
      reproduces throws complains offenses except apart_from aside_from other_than is_down
      are_down was_down went_down it's_down still_down turned_down turned_it_down from_memory
      stopped_short halted stalled wrong mismatch* rejects rejecting refusing blocking lacks
      lacking outdated stale disagree* bombed balked threw exception exceptions exceeded
      over_the_limit too_large too_big diverged held on_hold lost my_mistake my_fault misspoke
      correction came_back_empty unhappy caveat try_again is_locked locked_out disconnected
      logged_out but however though although still yet pending queued waiting awaiting waits
      approval approve running in_progress underway under_way background started starting
      kicked_off launched spawned working_on i'm_on_it one_of some_of so_far remaining remain
      remains draft drafts drafted building processing handed listening locally ongoing uploading
      deploying sending copying compiling requested submitted_for under_review needs need needed
      sign-off signoff half halfway a_third percent passed_it passed_that passed_this`,
    adds: `add added adding append appended popped tacked`,
    will: `i'll i_will we'll i'm_going_to will_do you'll_hear_from_me you'll_get_a_ping
      you'll_get_a_reminder you'll_get_a_nudge`,
    later: `remind ping notify alert nudge wake let_you_know check_back follow_up get_back
      report_back circle_back keep_you_posted keep_you_updated update_you message_you text_you
      keep_an_eye keep_watching keep_monitoring keep_checking monitor check_again look_again
      chase you'll_hear_from_me you'll_get_a_ping you'll_get_a_reminder you'll_get_a_nudge
      look_at_it_again watch_it watch_for watch_the check_in_on check_in_again tomorrow tonight
      later hourly daily weekly every_hour every_day every_morning every_few minutes hour hours
      overnight this_evening this_afternoon in_the_morning next_week monday tuesday wednesday
      thursday friday saturday sunday`,
    compose: `draft compose translate rewrite rephrase reword proofread shorten polish role-play
      roleplay pretend grammar spelling wording story poem template example suggest caption
      standup shorter friendlier commit_message release_notes pr_description help_me_with
      give_me_a give_me_an what_should_i how_should_i write_me translation`,
    recall: `did have_you has_the has_it was were what what's which who why how where when is_the
      is_it are_the recap status summar* explain so_far thanks thank bye remind_me_what tell_me`,
    agree: `yes yep yeah ok okay go_ahead do_it proceed take_care handle`,
    repeat: `times copies thrice repeat*`,
  },
};
