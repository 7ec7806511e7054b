//! The files of `migrations/`, in order. `sqlx::migrate!` would list them itself, but the build
//! would then have to compile sqlx and SQLite a second time, for the macro.

use std::sync::LazyLock;

use sqlx::{
    SqlStr,
    migrate::{Migration, MigrationType, Migrator},
};

const FILES: &[(&str, &str)] = &[
    ("puzzles", include_str!("../../../migrations/0001_puzzles.sql")),
    ("catalogue", include_str!("../../../migrations/0002_catalogue.sql")),
    ("variants", include_str!("../../../migrations/0003_variants.sql")),
    ("rechecks", include_str!("../../../migrations/0004_rechecks.sql")),
    ("variant ratings", include_str!("../../../migrations/0005_variant_ratings.sql")),
    ("sharing", include_str!("../../../migrations/0006_sharing.sql")),
];

pub static MIGRATIONS: LazyLock<Migrator> = LazyLock::new(|| {
    let migration = |(version, &(name, sql)): (i64, &(&'static str, &'static str))| {
        Migration::new(version, name.into(), MigrationType::Simple, SqlStr::from_static(sql), false)
    };
    Migrator::with_migrations((1..).zip(FILES).map(migration).collect())
});

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    #[tokio::test]
    async fn the_list_is_what_sqlx_finds_in_the_folder() {
        let folder = Migrator::new(Path::new("migrations")).await.unwrap();
        let summary = |own: &Migration| {
            (own.version, own.description.clone(), own.checksum.clone(), own.no_tx)
        };
        assert!(folder.iter().map(summary).eq(MIGRATIONS.iter().map(summary)));
    }
}
