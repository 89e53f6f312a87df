-- A test returns the rows that are wrong: good orders that never reached the fact table.
SELECT order_id FROM {{ ref('stg_orders') }} WHERE reason IS NULL
EXCEPT
SELECT order_id FROM {{ ref('fct_orders') }}
