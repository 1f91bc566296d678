-- All that has happened in a course besides its games, in order. Rows are only ever added.
create table course_entries (
    number ${serial_key},
    entry text not null
);

-- A course's finished games. The key stands for what was played: the conditions, the players' versions and the seeds.
create table course_games (
    number ${serial_key},
    game_key bigint not null,
    -- How often the teacher had this game played again before.
    attempt integer not null,
    fingerprint bigint not null,
    summary text not null,
    unique (game_key, attempt)
);

-- Apart from the summaries, so that marks need not read past the records.
create table course_records (
    game integer primary key references course_games (number),
    record text not null
);

-- The games that courses have on offer to workers. A row goes when its course has taken the result home.
create table offered_games (
    id text primary key,
    course text not null,
    offer text not null,
    summary text,
    record text
);

create index offered_games_by_course on offered_games (course);
