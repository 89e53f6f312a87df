-- One row for each customer, and one for all the orders that name nobody.
{{ config(materialized='table') }}

SELECT DISTINCT customer_key, coalesce(customer_name, 'unknown') AS customer
FROM {{ ref('stg_orders') }}
WHERE reason IS NULL
