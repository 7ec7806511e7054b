//! One owner on several devices. A browser joins another's puzzles with a code that the other shows.

use super::{Owner, Store, StoreError, secret};

impl Store {
    /// Whose puzzles the browser with this key has: its own, unless it has joined another's.
    pub async fn owner_of(&self, key: Owner) -> Result<Owner, StoreError> {
        let query = sqlx::query_scalar("SELECT owner FROM devices WHERE key = ?").bind(&key.0[..]);
        Ok(as_owner(query.fetch_optional(&self.readers).await?).unwrap_or(key))
    }

    /// Makes one if `owner` has none, or if the old one is to be replaced.
    pub async fn device_code(&self, owner: Owner, replaces: bool) -> Result<String, StoreError> {
        let query = sqlx::query_scalar(
            "INSERT INTO device_codes VALUES (?1, ?2)
             ON CONFLICT (owner) DO UPDATE SET code = iif(?3, ?2, code) RETURNING code",
        );
        let mut transaction = self.begin().await?;
        let query = query.bind(&owner.0[..]).bind(secret::new()).bind(replaces);
        let code = query.fetch_one(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(code)
    }

    pub async fn owner_with_code(&self, code: &str) -> Result<Option<Owner>, StoreError> {
        let query = sqlx::query_scalar("SELECT owner FROM device_codes WHERE code = ?");
        Ok(as_owner(query.bind(secret::as_stored(code)).fetch_optional(&self.readers).await?))
    }

    pub async fn count_owned(&self, owner: Owner) -> Result<u32, StoreError> {
        let query = sqlx::query_scalar("SELECT count(*) FROM puzzles WHERE owner = ?");
        Ok(query.bind(&owner.0[..]).fetch_one(&self.readers).await?)
    }

    /// Gives all that `joining` has to `kept`: its puzzles, what it has just deleted, and its devices.
    pub async fn merge(&self, joining: Owner, kept: Owner) -> Result<(), StoreError> {
        let mut transaction = self.begin().await?;
        for step in [
            "UPDATE puzzles SET owner = ?2 WHERE owner = ?1",
            "UPDATE deleted SET owner = ?2 WHERE owner = ?1",
            "UPDATE devices SET owner = ?2 WHERE owner = ?1",
            "INSERT OR REPLACE INTO devices VALUES (?1, ?2)",
            "DELETE FROM device_codes WHERE owner = ?1 AND owner != ?2",
        ] {
            let query = sqlx::query(step).bind(&joining.0[..]).bind(&kept.0[..]);
            query.execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }
}

fn as_owner(bytes: Option<Vec<u8>>) -> Option<Owner> {
    Some(Owner(bytes?.try_into().ok()?))
}
