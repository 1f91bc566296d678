create table lobby_tables (
    id text primary key,
    -- The game, its terms and the seats, as JSON.
    sheet text not null,
    -- Milliseconds since 1970, once the game is over.
    finished_at bigint
);

create index lobby_tables_by_finish on lobby_tables (finished_at);

-- Each table's record, one line a row, written as the game goes.
create table lobby_events (
    table_id text not null references lobby_tables (id),
    number integer not null,
    line text not null,
    primary key (table_id, number)
) ${clustered};
