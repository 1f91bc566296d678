-- The files of the programs that workers may fetch. A tournament's definition lists each program's hashes.
create table program_files (
    sha256 text primary key,
    content bytea not null
);

-- One row for each different game of a tournament. A game whose fingerprint is here already is a copy.
create table distinct_games (
    tournament integer not null references tournaments (id),
    fingerprint bigint not null,
    primary key (tournament, fingerprint)
) ${clustered};

alter table seats add column is_copy boolean not null default false;

-- For listing one agent's games a page at a time.
create index seats_by_agent on seats (tournament, agent, game);
