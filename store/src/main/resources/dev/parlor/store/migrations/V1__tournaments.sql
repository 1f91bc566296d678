create table tournaments (
    id ${serial_key},
    -- The file that it was started from. The newest row of a source is the one that carries on.
    source text not null,
    definition text not null,
    started_at text not null
);

-- Only finished games are stored. The schedule follows from the definition and from these.
create table games (
    tournament integer not null references tournaments (id),
    number integer not null,
    record text not null,
    primary key (tournament, number)
);

-- What each record says of each seat, so that standings need not read the records.
create table seats (
    tournament integer not null,
    game integer not null,
    seat integer not null,
    -- The index of an agent in the definition, or -1 for a built-in that filled the table.
    agent integer not null,
    -- 2 for a win, 1 for a draw or a shared win, 0 for a loss.
    points integer not null,
    score double precision not null,
    forfeit text,
    moves integer not null,
    think_ms bigint not null,
    slowest_ms bigint not null,
    primary key (tournament, game, seat),
    foreign key (tournament, game) references games (tournament, number)
) ${clustered};

-- The table that db-scheduler works on.
create table scheduled_tasks (
    task_name text not null,
    task_instance text not null,
    task_data bytea,
    execution_time timestamp with time zone not null,
    picked boolean not null,
    picked_by text,
    last_success timestamp with time zone,
    last_failure timestamp with time zone,
    consecutive_failures integer,
    last_heartbeat timestamp with time zone,
    version bigint not null,
    priority smallint,
    primary key (task_name, task_instance)
);

create index scheduled_tasks_by_time on scheduled_tasks (execution_time);
