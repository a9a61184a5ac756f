package database

import (
	"context"
	"database/sql"
	"errors"
)

func (db *DB) exec(query string, args ...any) error {
	_, err := db.conn.ExecContext(context.Background(), query, args...)
	return translateError(err)
}

func (db *DB) queryRow(query string, args ...any) *sql.Row {
	return db.conn.QueryRowContext(context.Background(), query, args...)
}

// queryInt returns the one integer that a query gives, or 0 if it gives no row.
func (db *DB) queryInt(query string, args ...any) (int64, error) {
	var value int64
	err := db.queryRow(query, args...).Scan(&value)
	if errors.Is(err, sql.ErrNoRows) {
		return 0, nil
	}
	return value, translateError(err)
}

// queryEach visits every row of a query. fields says where a row's columns go.
func queryEach[Row any](db *DB, fields func(*Row) []any, visit func(Row) error, query string, args ...any) error {
	rows, err := db.conn.QueryContext(context.Background(), query, args...)
	if err != nil {
		return translateError(err)
	}
	defer rows.Close()
	var row Row
	columns := fields(&row)
	for rows.Next() {
		if err := rows.Scan(columns...); err != nil {
			return translateError(err)
		}
		if err := visit(row); err != nil {
			return err
		}
	}
	return translateError(rows.Err())
}

// queryAll returns every row of a query.
func queryAll[Row any](db *DB, fields func(*Row) []any, query string, args ...any) (rows []Row, _ error) {
	err := queryEach(db, fields, func(row Row) error {
		rows = append(rows, row)
		return nil
	}, query, args...)
	return rows, err
}

func oneColumn[Value any](value *Value) []any { return []any{value} }
